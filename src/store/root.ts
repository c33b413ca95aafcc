import { combineSlices, type UnknownAction } from '@reduxjs/toolkit';

import { deviceSlice } from './device';
import { modalsSlice } from './modals';
import { noticesSlice } from './notices';
import { pageSlice } from './page';
import { requestsSlice } from './requests';
import { sessionSlice, signedOut } from './session';

/** Each feature adds its slice here by declaration merging, and injects it when its chunk loads. */
export interface LazySlices {}

export const slices = combineSlices(
  pageSlice,
  sessionSlice,
  requestsSlice,
  modalsSlice,
  noticesSlice,
  deviceSlice,
).withLazyLoadedSlices<LazySlices>();

export type RootState = ReturnType<typeof slices>;

export function rootReducer(
  state: Partial<RootState> | undefined,
  action: UnknownAction,
): RootState {
  // Nothing of one person may be left for the next.
  return slices(
    signedOut.match(action) ? { page: state?.page, session: state?.session } : state,
    action,
  );
}
