import { BadgeCheck, HandHeart, Hourglass } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';

import { useAppSelector, useUser } from '@/store/hooks';
import { useRead } from '@/store/use-operation';
import { type Column, DataTable } from '@/ui/DataTable';
import { useFormat } from '@/ui/format';
import { Pagination } from '@/ui/Pagination';
import { Stat, Stats } from '@/ui/Stat';
import { EmptyState, Loadable, Skeleton } from '@/ui/States';
import { useUrlQuery } from '@/ui/use-url-query';
import { hoursApi, type HoursEntry } from '@contract/api/hours';

import { listMyHours } from '../sagas';
import { selectHoursPage } from '../slice';
import { useEntryColumns } from './entry-columns';
import { EntryActions } from './EntryActions';

export function HoursHistory() {
  const { t } = useTranslation(['hours', 'common']);
  const format = useFormat();
  const [query, change] = useUrlQuery(hoursApi.mine.input, {
    id: useUser().id,
    sort: '-created_at',
  });
  const read = { ...useRead(listMyHours, query), data: useAppSelector(selectHoursPage) };

  const columns: Column<HoursEntry>[] = [
    {
      header: t('activity'),
      kind: 'title',
      cell: ({ activity }) => <Link to={`/detail/${activity.id}`}>{activity.title}</Link>,
    },
    ...useEntryColumns(),
    {
      header: t('common:table.actions'),
      kind: 'actions',
      cell: (entry) => <EntryActions entry={entry} />,
    },
  ];

  return (
    <Loadable read={read} skeleton={<Skeleton height="30rem" />}>
      {({ data, meta, totals }) => (
        <>
          <Stats>
            <Stat
              icon={BadgeCheck}
              tone="success"
              label={t('totals.validated')}
              value={format.duration(totals.validated)}
            />
            <Stat
              icon={Hourglass}
              tone="warning"
              label={t('totals.pending')}
              value={format.duration(totals.pending)}
            />
            <Stat
              icon={HandHeart}
              label={t('totals.activities')}
              value={format.number(totals.activities)}
            />
          </Stats>

          {meta.total === 0 ? (
            <EmptyState title={t('emptyTitle')} text={t('emptyText')} />
          ) : (
            <DataTable isCapped label={t('title')} rows={data} columns={columns} />
          )}

          <Pagination meta={meta} onPage={(page) => change('page[number]', page)} />
        </>
      )}
    </Loadable>
  );
}
