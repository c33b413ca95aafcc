import type { LucideIcon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';

import type { Operation } from '@/store/operation';
import { useRead } from '@/store/use-operation';
import { Button } from '@/ui/Button';
import { type Column, DataTable } from '@/ui/DataTable';
import { FilterChips } from '@/ui/FilterChips';
import { Note, Row, Stack } from '@/ui/layout';
import { NoMatches } from '@/ui/ListStates';
import { Pagination } from '@/ui/Pagination';
import { SearchBox } from '@/ui/SearchBox';
import { Loadable, Skeleton } from '@/ui/States';
import { useUrlQuery } from '@/ui/use-url-query';
import type { Shape } from '@contract/endpoint';
import type { Page } from '@contract/replies';

import styles from './ManagedList.module.css';

interface ListQuery {
  'page[number]'?: number;
  'filter[search]'?: string;
  sort?: string;
}

export interface BulkAction<Item> {
  label: string;
  icon: LucideIcon;
  /** It is offered when this holds for every ticked row. */
  suits(item: Item): boolean;
  run(items: Item[]): void;
}

interface Props<Query, Item> {
  label: string;
  operation: Operation<Query, Page<Item>>;
  /** The endpoint's input, against which the address is read. */
  shape: Shape<Query>;
  defaults: NoInfer<Query>;
  searchLabel: string;
  filter?: {
    field: keyof Query & string;
    label: string;
    options: { value: string; label: string }[];
  };
  columns: (Column<Item> | false)[];
  bulk?: { actions: BulkAction<Item>[]; nameOf(item: Item): string };
  /** What acts on the whole list as it is filtered, such as an export. */
  tools?(filters: Query): ReactNode;
  /** What shows when the list is empty although nobody has searched or filtered. */
  empty: ReactNode;
}

/** The one table of the back office: search, filter, sorting, paging and bulk actions, kept in the address. */
export function ManagedList<Query extends ListQuery, Item extends { id: number }>(
  props: Props<Query, Item>,
) {
  const { label, operation, shape, defaults, searchLabel, filter, columns, bulk, tools, empty } =
    props;

  const { t } = useTranslation(['backoffice', 'common']);
  const [query, change] = useUrlQuery(shape, defaults);
  const read = useRead(operation, query);

  // A tick belongs to the view that it was made in, and to the row as it was: acting on it ends it.
  const view = JSON.stringify(query);
  const [ticks, setTicks] = useState({ view, rows: new Array<string>() });
  const rows = read.data?.data ?? [];
  const ticked = rows.filter(
    (row) => ticks.view === view && ticks.rows.includes(JSON.stringify(row)),
  );

  const offered = bulk?.actions.filter(({ suits }) => ticked.every(suits)) ?? [];

  const search = query['filter[search]'] ?? '';
  const isNarrowed =
    search !== '' || (filter && (query[filter.field] ?? '') !== (defaults[filter.field] ?? ''));

  const selection = bulk && {
    ids: ticked.map(({ id }) => id),
    onChange: (ids: number[]) =>
      setTicks({
        view,
        rows: rows.filter(({ id }) => ids.includes(id)).map((row) => JSON.stringify(row)),
      }),
    nameOf: bulk.nameOf,
  };

  return (
    <Stack>
      <Row gap="md">
        <SearchBox
          label={searchLabel}
          value={search}
          onSearch={(text) => change('filter[search]', text)}
        />
        {filter && (
          <FilterChips
            {...filter}
            value={String(query[filter.field] ?? '')}
            onChange={(value) => change(filter.field, value)}
          />
        )}
        {tools && (
          <Row className={styles.tools}>{tools({ ...query, 'page[number]': undefined })}</Row>
        )}
      </Row>

      <Loadable read={read} skeleton={<Skeleton height="26rem" />}>
        {({ data, meta }) => (
          <>
            {meta.total === 0 && !isNarrowed && empty}
            {meta.total === 0 && isNarrowed && <NoMatches />}

            {data.length > 0 && (
              <DataTable
                label={label}
                rows={data}
                columns={columns}
                selection={selection}
                sorting={{ value: query.sort, onChange: (sort) => change('sort', sort) }}
              />
            )}

            {meta.total > 0 && (
              <Note role="status">{t('common:results', { count: meta.total })}</Note>
            )}
            <Pagination meta={meta} onPage={(page) => change('page[number]', page)} />
          </>
        )}
      </Loadable>

      {ticked.length > 0 && (
        <Row role="group" aria-label={t('list.bulk')} className={styles.bulk}>
          <strong aria-live="polite">{t('list.ticked', { count: ticked.length })}</strong>
          {offered.length === 0 && <Note>{t('list.noAction')}</Note>}
          {offered.map(({ label, icon, run }) => (
            <Button key={label} variant="outline" size="sm" icon={icon} onClick={() => run(ticked)}>
              {label}
            </Button>
          ))}
        </Row>
      )}
    </Stack>
  );
}
