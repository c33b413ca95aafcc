import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

import { useActivities } from '@/features/activities/model';
import { ActivityCard } from '@/features/activities/ui';
import { Button } from '@/ui/Button';
import { NoMatches } from '@/ui/ListStates';
import { Pagination } from '@/ui/Pagination';
import { EmptyState, Loadable } from '@/ui/States';
import { useUrlQuery } from '@/ui/use-url-query';
import { activitiesApi, type Activity } from '@contract/api/activities';
import { ActivityStatus, CURRENT_STATUSES } from '@contract/rules/activities';

import { ActivityGrid, GRID_SKELETON } from './ActivityGrid';
import { FilteredList } from './FilteredList';
import { useFilters } from './use-filters';

const LISTS = {
  home: { statuses: CURRENT_STATUSES, defaults: {} },
  closed: { statuses: [ActivityStatus.finished], defaults: { sort: '-activity_from' } },
} as const;

interface Props {
  list: keyof typeof LISTS;
  actionFor(activity: Activity): ReactNode;
}

export function ActivityBrowser({ list, actionFor }: Props) {
  const { t } = useTranslation(['discovery', 'common']);
  const { statuses, defaults } = LISTS[list];
  const [query, change] = useUrlQuery(activitiesApi.listWithUser.input, defaults);
  const read = useActivities({ ...query, 'filter[view_activities.status]': statuses.join() });
  const filters = useFilters();
  const search = query['filter[withTitle]'] ?? '';
  const total = read.data?.meta.total;

  const nothing =
    search || filters.active.length > 0 ? (
      <NoMatches
        heading="h3"
        action={
          <Button variant="outline" onClick={filters.clearAll}>
            {t('home.showAll')}
          </Button>
        }
      />
    ) : (
      <EmptyState heading="h3" title={t(`${list}.emptyTitle`)} text={t(`${list}.emptyText`)} />
    );

  return (
    <FilteredList
      title={t(`${list}.listTitle`)}
      search={{
        label: t('home.search'),
        value: search,
        onSearch: (text) => change('filter[withTitle]', text),
      }}
      filters={filters}
      showLabel={total === undefined ? t('filters.apply') : t('filters.show', { count: total })}
    >
      <Loadable read={read} skeleton={GRID_SKELETON}>
        {({ data, meta }) => (
          <>
            <p role="status" className="visually-hidden">
              {t('common:results', { count: meta.total })}
            </p>
            {meta.total === 0 && nothing}
            <ActivityGrid>
              {data.map((activity) => (
                <ActivityCard key={activity.id} activity={activity} action={actionFor(activity)} />
              ))}
            </ActivityGrid>
            <Pagination meta={meta} onPage={(page) => change('page[number]', page)} />
          </>
        )}
      </Loadable>
    </FilteredList>
  );
}
