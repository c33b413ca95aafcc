import { type ComponentType, Suspense, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';

import { useAppSelector, useModals } from '@/store/hooks';
import type { Modal, ModalName, ModalProps } from '@/store/modals';
import { selectOpenModal } from '@/store/selectors';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { Actions } from '@/ui/layout';

import { CrashBoundary } from './CrashBoundary';
import { lazyWithFeatures } from './lazy';

function AlertModal({ title, text }: ModalProps['alert']) {
  const { t } = useTranslation();
  const { closeModal } = useModals();

  return (
    <Dialog title={title} onClose={closeModal}>
      <p role="alert">{text}</p>
      <Actions>
        <Button onClick={closeModal}>{t('understood')}</Button>
      </Actions>
    </Dialog>
  );
}

const LogHours = lazyWithFeatures(() => import('@/pages/modals/LogHours'));

const MODALS: { [Name in ModalName]: ComponentType<ModalProps[Name]> } = {
  // Not lazy: it has to open when the connection is what failed.
  alert: AlertModal,
  auth: lazyWithFeatures(() => import('@/pages/modals/Auth')),
  apply: lazyWithFeatures(() => import('@/pages/modals/Apply')),
  unapply: lazyWithFeatures(() => import('@/pages/modals/Withdraw')),
  commentary: lazyWithFeatures(() => import('@/pages/modals/Survey')),
  hoursLoad: LogHours,
  addHours: LogHours,
  premium: lazyWithFeatures(() => import('@/pages/modals/Premium')),
  signOut: lazyWithFeatures(
    () => import(/* webpackChunkName: 'sign-out' */ '@/pages/modals/SignOut'),
  ),
  editHours: lazyWithFeatures(() => import('@/pages/modals/EditHours')),
};

function OpenModal<Name extends ModalName>({ modal }: { modal: Modal<Name> }) {
  const Content: ComponentType<ModalProps[Name]> = MODALS[modal.name];

  return <Content {...modal.props} />;
}

export function ModalHost() {
  const { t } = useTranslation();
  const modal = useAppSelector(selectOpenModal);
  const { closeModal } = useModals();
  const { pathname } = useLocation();

  // Leaving a page closes its modal.
  useEffect(() => closeModal, [pathname, closeModal]);

  if (!modal) return null;

  return (
    <CrashBoundary
      key={modal.name}
      frame={(message) => (
        <Dialog title={t('errorTitle')} onClose={closeModal}>
          {message}
        </Dialog>
      )}
    >
      <Suspense>
        <OpenModal modal={modal} />
      </Suspense>
    </CrashBoundary>
  );
}
