import { CalendarClock, CalendarX, Eye, Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';

import { CancelDialog, PostponeDialog } from '@/backoffice/outreach/ui';
import { ActivityStatusBadge, Seats } from '@/features/activities/ui';
import { useNotify } from '@/store/hooks';
import { useSubmit } from '@/store/use-operation';
import { ButtonLink } from '@/ui/Button';
import { ConfirmDialog } from '@/ui/form/FormDialog';
import { useFormat } from '@/ui/format';
import { PageHeader, Row } from '@/ui/layout';
import { Menu } from '@/ui/Menu';
import type { Activity } from '@contract/api/activities';
import { isStanding } from '@contract/rules/activities';

import { removeActivity } from '../operations';
import styles from './ActivityHeader.module.css';
import { useActivityCommands } from './use-activity-commands';

export function ActivityHeader({ activity }: { activity: Activity }) {
  const { t } = useTranslation(['backoffice', 'outreach', 'common']);
  const format = useFormat();
  const navigate = useNavigate();
  const notify = useNotify();
  // The notice below publishes a draft, and knows what it lacks.
  const { menuFor } = useActivityCommands({ except: 'publish' });
  const remove = useSubmit(removeActivity);
  const [dialog, setDialog] = useState<'postpone' | 'cancel' | 'remove'>();
  const close = () => setDialog(undefined);

  const { id, title, activity_from: from, activity_to: to } = activity;

  function leave() {
    notify(t('activities.removed'));
    void navigate('/admin/activities', { replace: true });
  }

  const lead = (
    <Row gap="md" className={styles.lead}>
      <ActivityStatusBadge activity={activity} />
      {from && to && <span>{format.days(from, to)}</span>}
      <Seats activity={activity} />
    </Row>
  );

  const actions = (
    <>
      <ButtonLink to={`/detail/${id}`} variant="outline" icon={Eye}>
        {t('activities.view')}
      </ButtonLink>
      <ButtonLink to={`/admin/activities/${id}/edit`} icon={Pencil}>
        {t('common:edit')}
      </ButtonLink>
      <Menu
        label={t('list.actionsOf', { name: title })}
        items={[
          ...menuFor(activity),
          isStanding(activity) &&
            !activity.continuous_activity && {
              label: t('outreach:postpone.title'),
              icon: CalendarClock,
              onSelect: () => setDialog('postpone'),
            },
          isStanding(activity) && {
            label: t('outreach:cancel.title'),
            icon: CalendarX,
            isDangerous: true,
            onSelect: () => setDialog('cancel'),
          },
          {
            label: t('common:delete'),
            icon: Trash2,
            isDangerous: true,
            onSelect: () => setDialog('remove'),
          },
        ]}
      />
    </>
  );

  return (
    <>
      <PageHeader title={title} lead={lead} actions={actions} />

      {dialog === 'postpone' && <PostponeDialog activity={activity} onClose={close} />}
      {dialog === 'cancel' && <CancelDialog activity={activity} onClose={close} />}
      {dialog === 'remove' && (
        <ConfirmDialog
          title={t('activities.removeTitle')}
          subtitle={title}
          text={t('activities.removeText')}
          submitLabel={t('common:delete')}
          onSubmit={() => remove({ id })}
          onSuccess={leave}
          onClose={close}
        />
      )}
    </>
  );
}
