import { useTranslation } from 'react-i18next';

import { useModals } from '@/store/hooks';
import type { ModalProps } from '@/store/modals';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { Actions } from '@/ui/layout';

import { useSignOut } from '../use-sign-out';

export function UnsentDialog({ unsent }: ModalProps['signOut']) {
  const { t } = useTranslation('offline');
  const { closeModal } = useModals();
  const signOut = useSignOut();

  return (
    <Dialog title={t('unsent.title', { count: unsent })} onClose={closeModal}>
      <p>{t('unsent.text')}</p>
      <Actions>
        <Button variant="quiet" onClick={signOut}>
          {t('unsent.leave')}
        </Button>
        <Button onClick={closeModal}>{t('unsent.stay')}</Button>
      </Actions>
    </Dialog>
  );
}
