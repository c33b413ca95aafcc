import { useTranslation } from 'react-i18next';

import { useModals, useUser } from '@/store/hooks';
import { useRead } from '@/store/use-operation';
import { ButtonLink } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { EmptyState, Loadable, Skeleton } from '@/ui/States';

import { listLoggableActivities } from '../sagas';
import { LogHoursForm } from './LogHoursForm';

/** Logs hours for the given activity, or for one that the person picks. */
export function LogHoursDialog({ activityId }: { activityId?: number }) {
  const { t } = useTranslation('hours');
  const read = useRead(listLoggableActivities, { id: useUser().id });
  const { closeModal } = useModals();

  const preset = read.data?.data.find(({ id }) => id === activityId);

  const nothingYet = (
    <EmptyState
      heading="h3"
      title={t('form.noActivitiesTitle')}
      text={t('form.noActivitiesText')}
      action={
        <ButtonLink to="/" onClick={closeModal}>
          {t('explore')}
        </ButtonLink>
      }
    />
  );

  return (
    <Dialog title={t('log')} subtitle={preset?.title} onClose={closeModal}>
      <Loadable read={read} skeleton={<Skeleton height="26rem" />}>
        {({ data }) =>
          data.length === 0 ? (
            nothingYet
          ) : (
            <LogHoursForm key={preset?.id} activities={data} preset={preset} onClose={closeModal} />
          )
        }
      </Loadable>
    </Dialog>
  );
}
