import { createSelector, createSlice, type PayloadAction, type WithSlice } from '@reduxjs/toolkit';

import { type RootState, slices } from '@/store/root';
import type { Activity } from '@contract/api/activities';
import type { PageMeta } from '@contract/replies';

import { listActivities, showActivity } from './operations';

interface ActivitiesState {
  /** Each activity once, so that applying changes its card and its page together. */
  byId: Record<number, Activity>;
  pages: Record<string, { ids: number[]; meta: PageMeta }>;
}

const initialState: ActivitiesState = { byId: {}, pages: {} };

function remember(state: ActivitiesState, activities: Activity[]): void {
  for (const activity of activities) state.byId[activity.id] = activity;
}

const slice = createSlice({
  name: 'activities',
  initialState,
  reducers: {
    activityChanged: (state, { payload }: PayloadAction<Activity>) => remember(state, [payload]),
  },
  extraReducers: (builder) =>
    builder
      .addCase(
        listActivities.succeeded,
        (state, { payload: { data, meta }, meta: { request } }) => {
          remember(state, data);
          state.pages[request.key] = { ids: data.map(({ id }) => id), meta };
        },
      )
      .addCase(showActivity.succeeded, (state, { payload }) => remember(state, payload.data)),
});

declare module '@/store/root' {
  interface LazySlices extends WithSlice<typeof slice> {}
}

const { selectSlice } = slice.injectInto(slices);

export const { activityChanged } = slice.actions;

export const selectActivity = (state: RootState, id: number) => selectSlice(state).byId[id];

export const selectActivityPage = createSelector(
  [
    (state: RootState) => selectSlice(state).byId,
    (state: RootState, key: string) => selectSlice(state).pages[key],
  ],
  (byId, page) => page && { data: page.ids.flatMap((id) => byId[id] ?? []), meta: page.meta },
);
