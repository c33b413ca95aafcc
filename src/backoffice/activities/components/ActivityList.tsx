import { Pencil, Plus } from 'lucide-react';
import { useTranslation } from 'react-i18next';

import { ManagedList } from '@/backoffice/lists/ui';
import { ActivityStatusBadge, ActivityTitle, Seats } from '@/features/activities/ui';
import { useRead } from '@/store/use-operation';
import { Badge } from '@/ui/Badge';
import { ButtonLink } from '@/ui/Button';
import { type Column, DataTable, RowActions } from '@/ui/DataTable';
import { useFormat } from '@/ui/format';
import { Note } from '@/ui/layout';
import { Menu } from '@/ui/Menu';
import { Section } from '@/ui/Section';
import { EmptyState, Loadable, Skeleton } from '@/ui/States';
import { adminActivitiesApi, type ManagedActivity } from '@contract/api/admin/activities';
import { ACTIVITY_STATUSES, CURRENT_STATUSES } from '@contract/rules/activities';

import { listActivities } from '../operations';
import { useActivityCommands } from './use-activity-commands';

const SHOWN_IN_OVERVIEW = 6;

function useColumns(): Column<ManagedActivity>[] {
  const { t } = useTranslation(['backoffice', 'activities', 'common']);
  const format = useFormat();
  const { menuFor } = useActivityCommands();

  return [
    {
      header: t('activities.byDate'),
      sort: 'activity_from',
      kind: 'title',
      cell: (row) => <ActivityTitle activity={row} to={`/admin/activities/${row.id}`} />,
    },
    {
      header: t('list.status'),
      sort: 'status',
      cell: (row) => <ActivityStatusBadge activity={row} />,
    },
    {
      header: t('activities.deadline'),
      sort: 'deadline',
      cell: (row) =>
        row.continuous_activity
          ? t('activities:facts.alwaysOpen')
          : row.deadline && format.day(row.deadline),
    },
    { header: t('activities:facts.seats'), cell: (row) => <Seats activity={row} /> },
    {
      header: t('activities.waiting'),
      cell: ({ waiting_applications: count }) =>
        count > 0 ? (
          <Badge tone="warning">{format.number(count)}</Badge>
        ) : (
          <Note>{format.number(count)}</Note>
        ),
    },
    {
      header: t('common:table.actions'),
      kind: 'actions',
      cell: (row) => (
        <RowActions>
          <Menu
            label={t('list.actionsOf', { name: row.title })}
            items={[
              { label: t('common:edit'), icon: Pencil, to: `/admin/activities/${row.id}/edit` },
              ...menuFor(row),
            ]}
          />
        </RowActions>
      ),
    },
  ];
}

export function NewActivityButton() {
  const { t } = useTranslation('backoffice');

  return (
    <ButtonLink to="/admin/activities/new" icon={Plus}>
      {t('activities.new')}
    </ButtonLink>
  );
}

function NoActivities({ heading }: { heading?: 'h3' }) {
  const { t } = useTranslation('backoffice');

  return (
    <EmptyState
      heading={heading}
      title={t('activities.noneTitle')}
      text={t('activities.noneText')}
    />
  );
}

export function ActivityList() {
  const { t } = useTranslation(['backoffice', 'activities']);
  const { moves } = useActivityCommands();

  const statuses = ACTIVITY_STATUSES.map((status) => ({
    value: String(status),
    label: t(`activities:status.${status}`),
  }));

  return (
    <ManagedList
      label={t('nav.activities')}
      operation={listActivities}
      shape={adminActivitiesApi.list.input}
      defaults={{ sort: '-activity_from' }}
      searchLabel={t('activities.search')}
      filter={{
        field: 'filter[status]',
        label: t('list.status'),
        options: [{ value: '', label: t('list.all') }, ...statuses],
      }}
      columns={useColumns()}
      bulk={{ actions: moves, nameOf: ({ title }) => title }}
      empty={<NoActivities />}
    />
  );
}

/** The activities that are under way or come next. */
export function CurrentActivities() {
  const { t } = useTranslation('backoffice');
  const read = useRead(listActivities, {
    'filter[status]': CURRENT_STATUSES.join(),
    sort: 'activity_from',
  });
  const columns = useColumns();

  const toAll = (
    <ButtonLink to="/admin/activities" variant="outline" size="sm">
      {t('overview.allActivities')}
    </ButtonLink>
  );

  return (
    <Section title={t('overview.current')} action={toAll}>
      <Loadable read={read} skeleton={<Skeleton height="29rem" />}>
        {({ data }) =>
          data.length === 0 ? (
            <NoActivities heading="h3" />
          ) : (
            <DataTable
              label={t('overview.current')}
              rows={data.slice(0, SHOWN_IN_OVERVIEW)}
              columns={columns}
            />
          )
        }
      </Loadable>
    </Section>
  );
}
