import type { ComponentProps, ReactNode } from 'react';

import { Stack } from '@/ui/layout';
import { SearchBox } from '@/ui/SearchBox';

import styles from './ActivityBrowser.module.css';
import { ActiveFilters, FilterButton, FilterCard, type FilterState } from './Filters';

interface Props {
  title: string;
  search: ComponentProps<typeof SearchBox>;
  filters: FilterState;
  /** What closes the filters on a narrow screen, such as "See 12 activities". */
  showLabel: string;
  children: ReactNode;
}

/** A list under its search box, with filters beside it or, on a narrow screen, behind a button. */
export function FilteredList({ title, search, filters, showLabel, children }: Props) {
  return (
    <Stack>
      <div className={styles.toolbar}>
        <h2>{title}</h2>
        <div className={styles.tools}>
          <SearchBox {...search} />
          <FilterButton filters={filters} showLabel={showLabel} />
        </div>
      </div>

      <div className={styles.columns}>
        <FilterCard filters={filters} />

        {/* A turn of the page brings the focus here, past the map and the filters. */}
        <Stack tabIndex={-1}>
          <ActiveFilters filters={filters} />
          {children}
        </Stack>
      </div>
    </Stack>
  );
}
