import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { useActivity } from '@/features/activities/model';
import { useModals } from '@/store/hooks';
import { useRead } from '@/store/use-operation';
import { Alert } from '@/ui/Alert';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { useFormat } from '@/ui/format';
import { Stack } from '@/ui/layout';
import { EmptyState, Loadable, Skeleton } from '@/ui/States';
import type { Activity } from '@contract/api/activities';
import type { ApplicationOutcome } from '@contract/api/applications';
import { seatsLeft } from '@contract/rules/activities';
import { isAccepted, isEnrolled } from '@contract/rules/applications';

import { listOverlaps } from '../sagas';
import { ApplyForm } from './ApplyForm';
import { useApplyWording } from './use-wording';

function Confirmation({ outcome, onClose }: { outcome: ApplicationOutcome; onClose(): void }) {
  const { t } = useTranslation(['applications', 'common']);
  const wording = useApplyWording();
  const { message, waitlist_position: position, status_postulation: status } = outcome;

  return (
    <div role="status">
      <EmptyState
        picture="done"
        heading="h3"
        title={message}
        text={
          position
            ? t('waiting.joined', { position })
            : t(`${wording}.${isAccepted(status) ? 'seated' : 'received'}`)
        }
        action={
          <Button autoFocus onClick={onClose}>
            {t('common:understood')}
          </Button>
        }
      />
    </div>
  );
}

/** What someone should know before sending. Neither keeps them from it. */
function Warnings({
  activity,
  overlaps,
}: { activity: Activity } & Pick<ApplicationOutcome, 'overlaps'>) {
  const { t } = useTranslation('applications');
  const format = useFormat();

  return (
    <>
      {seatsLeft(activity) === 0 && !isEnrolled(activity.activity_user_status) && (
        <Alert tone="info">{t('waiting.full')}</Alert>
      )}
      {overlaps.length > 0 && (
        <Alert tone="warning">
          {t('overlap.warning', {
            list: format.list(overlaps.map(({ title }) => t('overlap.quoted', { title }))),
          })}
        </Alert>
      )}
    </>
  );
}

/** Applying, and also consenting to a place that someone else asked for: both take the same form. */
export function ApplyDialog({ activityId }: { activityId: number }) {
  const { t } = useTranslation('applications');
  const wording = useApplyWording();
  const read = useActivity(activityId);
  const overlaps = useRead(listOverlaps, { id: activityId }).data?.data ?? [];
  const { closeModal } = useModals();
  const [outcome, setOutcome] = useState<ApplicationOutcome>();

  return (
    <Dialog title={t(`${wording}.title`)} subtitle={read.data?.title} onClose={closeModal}>
      {outcome ? (
        <Confirmation outcome={outcome} onClose={closeModal} />
      ) : (
        <Loadable read={read} skeleton={<Skeleton height="20rem" />}>
          {(activity) => (
            <Stack>
              {/* Each shift carries its own. */}
              {!activity.slot_summary && <Warnings activity={activity} overlaps={overlaps} />}
              <ApplyForm
                activity={activity}
                overlaps={overlaps}
                onApplied={setOutcome}
                onCancel={closeModal}
              />
            </Stack>
          )}
        </Loadable>
      )}
    </Dialog>
  );
}
