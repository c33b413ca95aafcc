import type { ReactNode } from 'react';

import type { Read } from '@/store/use-operation';
import { type Column, DataTable } from '@/ui/DataTable';
import { Stack } from '@/ui/layout';
import { Pagination } from '@/ui/Pagination';
import { Loadable, Skeleton } from '@/ui/States';
import type { Page } from '@contract/replies';

interface Props<Item> {
  label: string;
  read: Read<Page<Item>>;
  columns: (Column<Item> | false)[];
  onPage(page: number): void;
  empty?: ReactNode;
}

/** A list with nothing to search, sort or tick. */
export function PagedTable<Item extends { id: number }>(props: Props<Item>) {
  const { label, read, columns, onPage, empty } = props;

  return (
    <Loadable read={read} skeleton={<Skeleton height="14rem" />}>
      {({ data, meta }) => (
        <Stack>
          {meta.total === 0 && empty}
          {data.length > 0 && <DataTable label={label} rows={data} columns={columns} />}
          <Pagination meta={meta} onPage={onPage} />
        </Stack>
      )}
    </Loadable>
  );
}
