import { Eye, Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';

import { ActivityStatusBadge, Seats } from '@/features/activities/ui';
import { useNotify } from '@/store/hooks';
import { useSubmit } from '@/store/use-operation';
import { ButtonLink } from '@/ui/Button';
import { ConfirmDialog } from '@/ui/form/FormDialog';
import { useFormat } from '@/ui/format';
import { PageHeader, Row } from '@/ui/layout';
import { Menu } from '@/ui/Menu';
import type { Activity } from '@contract/api/activities';

import { removeActivity } from '../operations';
import { useActivityCommands } from './use-activity-commands';

export function ActivityHeader({ activity }: { activity: Activity }) {
  const { t } = useTranslation(['backoffice', 'common']);
  const format = useFormat();
  const navigate = useNavigate();
  const notify = useNotify();
  const { menuFor } = useActivityCommands();
  const remove = useSubmit(removeActivity);
  const [isRemoving, setRemoving] = useState(false);

  const { id, title, activity_from: from, activity_to: to } = activity;

  function leave() {
    notify(t('activities.removed'));
    void navigate('/admin/activities', { replace: true });
  }

  const lead = (
    <Row gap="md">
      <ActivityStatusBadge status={activity.status} />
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
          {
            label: t('common:delete'),
            icon: Trash2,
            isDangerous: true,
            onSelect: () => setRemoving(true),
          },
        ]}
      />
    </>
  );

  return (
    <>
      <PageHeader title={title} lead={lead} actions={actions} />

      {isRemoving && (
        <ConfirmDialog
          title={t('activities.removeTitle')}
          subtitle={title}
          text={t('activities.removeText')}
          submitLabel={t('common:delete')}
          onSubmit={() => remove({ id })}
          onSuccess={leave}
          onClose={() => setRemoving(false)}
        />
      )}
    </>
  );
}
