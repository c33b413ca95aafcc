import { type Locale, matchLocale } from '@contract/locales';
import type { PageData } from '@contract/page';
import { offeredLocales } from '@contract/tenant';

import type { RootState } from './root';

export function selectPage({ page }: RootState): PageData {
  if (!page) throw new Error('The store was made without the data of its page.');

  return page;
}

export const selectTenant = (state: RootState) => selectPage(state).tenant;

export const selectSession = (state: RootState) => state.session;

export const selectUser = (state: RootState) => state.session.user;

export const selectOpenModal = (state: RootState) => state.modals.open;

export const selectRequest = (state: RootState, key: string) => state.requests.byKey[key];

/** The stored choice, then the browser's languages, then the tenant's own. */
export function selectLocale(state: RootState): Locale {
  const tenant = selectTenant(state);
  const wishes = [state.session.locale ?? '', ...navigator.languages];

  return (
    wishes.map((wish) => matchLocale(wish, offeredLocales(tenant))).find(Boolean) ?? tenant.language
  );
}
