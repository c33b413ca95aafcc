import { createSlice, type WithSlice } from '@reduxjs/toolkit';

import { type RootState, slices } from '@/store/root';
import type { hoursApi } from '@contract/api/hours';
import type { OutputOf } from '@contract/endpoint';
import { isFailure } from '@contract/failure';

import { type HoursSubmission, listMyHours, logHours } from './sagas';

interface HoursState {
  page: OutputOf<typeof hoursApi.mine> | undefined;
  /** Hours that failed to save. The form opens with them again. */
  unsent: HoursSubmission | undefined;
}

const initialState: HoursState = { page: undefined, unsent: undefined };

const slice = createSlice({
  name: 'hours',
  initialState,
  reducers: {},
  extraReducers: (builder) =>
    builder
      .addCase(listMyHours.succeeded, (state, { payload }) => {
        state.page = payload;
      })
      .addCase(logHours.failed, (state, { payload, meta }) => {
        state.unsent = isFailure(payload, 'already_sent') ? undefined : meta.input;
      })
      .addCase(logHours.succeeded, (state, { meta }) => {
        if (state.unsent?.idempotencyKey === meta.input.idempotencyKey) state.unsent = undefined;
      }),
});

declare module '@/store/root' {
  interface LazySlices extends WithSlice<typeof slice> {}
}

const { selectSlice } = slice.injectInto(slices);

export const selectHoursPage = (state: RootState) => selectSlice(state).page;

export const selectUnsentHours = (state: RootState) => selectSlice(state).unsent;
