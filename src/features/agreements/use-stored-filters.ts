import { useEffect } from 'react';
import { useSearchParams } from 'react-router-dom';

import { tolerantly } from '@/api/tolerantly';
import { useTenant } from '@/store/hooks';

const STORED = ['status', 'status_postulation', 'actions'] as const;

export type StoredFilter = (typeof STORED)[number];

const recall = (key: string) => tolerantly(() => localStorage.getItem(key)) ?? '';

const store = (key: string, filters: string) =>
  tolerantly(() => localStorage.setItem(key, filters));

function queryStringOf(valueOf: (name: StoredFilter) => string | null): string {
  const pairs = STORED.map((name) => [name, valueOf(name) ?? '']).filter(([, value]) => value);

  return String(new URLSearchParams(pairs));
}

/** Keeps the address's filters in local storage. `restored` is where to go when the address says nothing. */
export function useStoredFilters() {
  const key = `tequio:${useTenant().id}:management`;
  const [params] = useSearchParams();
  const filters = queryStringOf((name) => params.get(name));

  useEffect(() => {
    if (filters) store(key, filters);
  }, [key, filters]);

  return {
    restored: String(params) === '' ? recall(key) : '',

    // These go before the address changes, or clearing the last filter would bring it back.
    remember: (changed: StoredFilter, value: string) =>
      store(
        key,
        queryStringOf((name) => (name === changed ? value : params.get(name))),
      ),
    forget: () => store(key, ''),
  };
}
