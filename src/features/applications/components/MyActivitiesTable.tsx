import { Download } from 'lucide-react';
import { useTranslation } from 'react-i18next';

import { ActivityStatusBadge, ActivityTitle } from '@/features/activities/ui';
import { useFlag, useTenant, useUser } from '@/store/hooks';
import { useRead } from '@/store/use-operation';
import { Badge } from '@/ui/Badge';
import { ButtonLink } from '@/ui/Button';
import { type Column, DataTable } from '@/ui/DataTable';
import { FilterBar, FilterCheck, FilterSelect } from '@/ui/FilterControls';
import { useFormat } from '@/ui/format';
import { Note, Stack } from '@/ui/layout';
import { NoMatches } from '@/ui/ListStates';
import { Pagination } from '@/ui/Pagination';
import { EmptyState, Loadable, Skeleton } from '@/ui/States';
import { useUrlQuery } from '@/ui/use-url-query';
import { applicationsApi, type MyActivity } from '@contract/api/applications';
import { ActivityStatus } from '@contract/rules/activities';
import { ApplicationStatus, SELECTION_FILTERS } from '@contract/rules/applications';
import { certificatePathOf } from '@contract/rules/certificates';

import { listMyActivities } from '../sagas';
import { ApplicationStatusBadge } from './ApplicationStatusBadge';
import { MyActivityActions } from './MyActivityActions';

const { draft, open, inProgress, finished, archived } = ActivityStatus;

const STATUS_FILTERS = [open, inProgress, finished, archived, draft] as const;

function CertificateCell({ row }: { row: MyActivity }) {
  const { t } = useTranslation(['applications', 'certificates']);

  if (row.certificate_revoked)
    return <Badge tone="danger">{t('certificates:manage.state.revoked')}</Badge>;
  if (!row.hasCertificate) return <Note>{t('mine.notCertified')}</Note>;

  return (
    <ButtonLink
      to={certificatePathOf(row.id)}
      variant="soft"
      size="sm"
      icon={Download}
      aria-label={t('certificates:download.of', { title: row.title })}
    >
      {t('certificates:download.action')}
    </ButtonLink>
  );
}

function useColumns(): (Column<MyActivity> | false)[] {
  const { t } = useTranslation(['applications', 'common']);
  const format = useFormat();
  const hasHours = useFlag('has_hours');

  return [
    {
      header: t('mine.activity'),
      kind: 'title',
      sort: 'activity_from',
      cell: (row) => <ActivityTitle activity={row} to={`/detail/${row.id}`} />,
    },
    { header: t('mine.status'), cell: (row) => <ActivityStatusBadge activity={row} /> },
    {
      header: t('mine.selection'),
      cell: (row) => <ApplicationStatusBadge status={row.status_postulation} of={row} />,
    },
    hasHours && {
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
      cell: (row) => <CertificateCell row={row} />,
    },
    {
      header: t('common:table.actions'),
      kind: 'actions',
      cell: (row) => <MyActivityActions activity={row} />,
    },
  ];
}

export function MyActivitiesTable() {
  const { t } = useTranslation(['applications', 'common']);
  const [query, change] = useUrlQuery(applicationsApi.mine.input, { id: useUser().id });
  const columns = useColumns();

  const read = useRead(listMyActivities, {
    ...query,
    'filter[entity_origin_id]': useTenant().id,
    include: 'survey.fields.options',
  });

  const isNarrowed = Object.entries(query).some(
    ([field, value]) => field.startsWith('filter') && value,
  );

  const nothing = isNarrowed ? (
    <NoMatches
      action={
        <ButtonLink to="/actividad" variant="outline">
          {t('mine.showAll')}
        </ButtonLink>
      }
    />
  ) : (
    <EmptyState
      title={t('mine.emptyTitle')}
      text={t('mine.emptyText')}
      action={<ButtonLink to="/">{t('mine.explore')}</ButtonLink>}
    />
  );

  return (
    <Stack>
      <FilterBar>
        <FilterSelect
          label={t('mine.status')}
          value={query['filter[status]'] ?? ''}
          options={[
            { value: '', label: t('filters.all') },
            ...STATUS_FILTERS.map((status) => ({
              value: String(status),
              label: t(`filters.status.${status}`),
            })),
          ]}
          onChange={(status) => change('filter[status]', status)}
        />
        <FilterSelect
          label={t('mine.selection')}
          value={String(query['filter[status_postulation]'] ?? 0)}
          options={SELECTION_FILTERS.map((status) => ({
            value: String(status),
            label: t(`filters.selection.${status}`),
          }))}
          onChange={(status) => change('filter[status_postulation]', status)}
        />
        <FilterCheck
          label={t('filters.actions')}
          isOn={!!query['filter[actions]']}
          onChange={(isOn) => change('filter[actions]', isOn ? ApplicationStatus.selected : '')}
        />
        <FilterCheck
          label={t('filters.archived')}
          isOn={!!query['filter[archived]']}
          onChange={(isOn) => change('filter[archived]', isOn ? 'true' : '')}
        />
      </FilterBar>

      <Loadable read={read} skeleton={<Skeleton height="24rem" />}>
        {({ data, meta }) =>
          meta.total === 0 ? (
            nothing
          ) : (
            <>
              <DataTable
                label={t('mine.title')}
                rows={data}
                columns={columns}
                sorting={{
                  value: query.sort ?? '-activity_from',
                  onChange: (sort) => change('sort', sort),
                }}
              />
              <Pagination meta={meta} onPage={(page) => change('page[number]', page)} />
            </>
          )
        }
      </Loadable>
    </Stack>
  );
}
