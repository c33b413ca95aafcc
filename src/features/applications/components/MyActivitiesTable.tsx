import { UserMinus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

import { ActivityStatusBadge, ActivityTitle } from '@/features/activities/ui';
import { useFlag, useModals, useTenant, useUser } from '@/store/hooks';
import { useRead } from '@/store/use-operation';
import { Badge } from '@/ui/Badge';
import { ButtonLink, IconButton } from '@/ui/Button';
import { type Column, DataTable, RowActions } from '@/ui/DataTable';
import { useFormat } from '@/ui/format';
import { Note } from '@/ui/layout';
import { Pagination } from '@/ui/Pagination';
import { EmptyState, Loadable, Skeleton } from '@/ui/States';
import { useUrlQuery } from '@/ui/use-url-query';
import { applicationsApi, type MyActivity } from '@contract/api/applications';
import { ApplicationStatus, withdrawRefusal } from '@contract/rules/applications';

import { listMyActivities } from '../sagas';
import { ApplicationStatusBadge } from './ApplicationStatusBadge';
import { useApplyWording } from './use-wording';

function useColumns(
  actionFor: (activity: MyActivity) => ReactNode,
): (Column<MyActivity> | false)[] {
  const { t } = useTranslation(['applications', 'common']);
  const format = useFormat();
  const wording = useApplyWording();
  const { openModal } = useModals();

  return [
    {
      header: t('mine.activity'),
      kind: 'title',
      cell: (row) => <ActivityTitle activity={row} to={`/detail/${row.id}`} />,
    },
    { header: t('mine.status'), cell: (row) => <ActivityStatusBadge status={row.status} /> },
    {
      header: t('mine.selection'),
      cell: (row) => <ApplicationStatusBadge status={row.status_postulation} />,
    },
    useFlag('has_hours') && {
      header: t('mine.hours'),
      cell: (row) => (
        <>
          <strong>{format.duration(row.hoursTotal)}</strong>
          {row.hoursPending > 0 && (
            <Note>{t('mine.pending', { time: format.duration(row.hoursPending) })}</Note>
          )}
        </>
      ),
    },
    useFlag('certificate_column') && {
      header: t('mine.certificate'),
      cell: (row) =>
        row.status_postulation === ApplicationStatus.certified ? (
          <Badge tone="brand">{t('mine.certified')}</Badge>
        ) : (
          <Note>{t('mine.notCertified')}</Note>
        ),
    },
    {
      header: t('common:table.actions'),
      kind: 'actions',
      cell: (row) => (
        <RowActions>
          {actionFor(row)}
          {!withdrawRefusal(row) && (
            <IconButton
              icon={UserMinus}
              size="sm"
              label={t(`${wording}.withdraw`)}
              onClick={() =>
                openModal({ name: 'unapply', props: { activityId: row.id, title: row.title } })
              }
            />
          )}
        </RowActions>
      ),
    },
  ];
}

export function MyActivitiesTable({ actionFor }: { actionFor(activity: MyActivity): ReactNode }) {
  const { t } = useTranslation('applications');
  const [query, change] = useUrlQuery(applicationsApi.mine.input, { id: useUser().id });
  const read = useRead(listMyActivities, { ...query, 'filter[entity_origin_id]': useTenant().id });
  const columns = useColumns(actionFor);

  return (
    <Loadable read={read} skeleton={<Skeleton height="24rem" />}>
      {({ data, meta }) =>
        meta.total === 0 ? (
          <EmptyState
            title={t('mine.emptyTitle')}
            text={t('mine.emptyText')}
            action={<ButtonLink to="/">{t('mine.explore')}</ButtonLink>}
          />
        ) : (
          <>
            <DataTable label={t('mine.title')} rows={data} columns={columns} />
            <Pagination meta={meta} onPage={(page) => change('page[number]', page)} />
          </>
        )
      }
    </Loadable>
  );
}
