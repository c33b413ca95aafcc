import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { useActivity } from '@/features/activities/model';
import { useAppSelector, useModals } from '@/store/hooks';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { EmptyState, Loadable, Skeleton } from '@/ui/States';
import { type ApplicationStatus, isAccepted } from '@contract/rules/applications';

import { selectAttempts } from '../slice';
import { ApplyForm } from './ApplyForm';
import { useApplyWording } from './use-wording';

function Confirmation({ status, onClose }: { status: ApplicationStatus; onClose(): void }) {
  const { t } = useTranslation(['applications', 'common']);
  const wording = useApplyWording();
  const { message } = useAppSelector(selectAttempts).apply;

  return (
    <div role="status">
      <EmptyState
        picture="done"
        heading="h3"
        title={message ?? t('common:sent')}
        text={t(`${wording}.${isAccepted(status) ? 'seated' : 'received'}`)}
        action={
          <Button autoFocus onClick={onClose}>
            {t('common:understood')}
          </Button>
        }
      />
    </div>
  );
}

export function ApplyDialog({ activityId }: { activityId: number }) {
  const { t } = useTranslation('applications');
  const wording = useApplyWording();
  const read = useActivity(activityId);
  const { closeModal } = useModals();
  const [status, setStatus] = useState<ApplicationStatus>();

  return (
    <Dialog title={t(`${wording}.title`)} subtitle={read.data?.title} onClose={closeModal}>
      {status === undefined ? (
        <Loadable read={read} skeleton={<Skeleton height="20rem" />}>
          {(activity) => (
            <ApplyForm activity={activity} onApplied={setStatus} onCancel={closeModal} />
          )}
        </Loadable>
      ) : (
        <Confirmation status={status} onClose={closeModal} />
      )}
    </Dialog>
  );
}
