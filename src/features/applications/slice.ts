import { createSlice, type WithSlice } from '@reduxjs/toolkit';

import { type RootState, slices } from '@/store/root';

import { applyToActivity, withdrawFromActivity } from './sagas';

interface Attempt {
  step: 'idle' | 'started' | 'complete' | 'error';
  activityId: number | null;
  /** What the server said. */
  message: string | null;
}

const IDLE: Attempt = { step: 'idle', activityId: null, message: null };

const ATTEMPTS = [
  { own: 'apply', other: 'unapply', operation: applyToActivity },
  { own: 'unapply', other: 'apply', operation: withdrawFromActivity },
] as const;

const slice = createSlice({
  name: 'applications',
  initialState: { apply: IDLE, unapply: IDLE },
  reducers: {},
  extraReducers(builder) {
    for (const { own, other, operation } of ATTEMPTS) {
      builder
        .addCase(operation.requested, (state, { payload }) => {
          state[own] = { step: 'started', activityId: payload.activity_id, message: null };
          state[other].message = null;
        })
        .addCase(operation.succeeded, (state, { payload, meta }) => {
          state[own] = {
            step: 'complete',
            activityId: meta.input.activity_id,
            message: payload.message,
          };
        })
        .addCase(operation.failed, (state, { payload, meta }) => {
          state[own] = {
            step: 'error',
            activityId: meta.input.activity_id,
            message: payload.message ?? null,
          };
        });
    }
  },
});

declare module '@/store/root' {
  interface LazySlices extends WithSlice<typeof slice> {}
}

const { selectSlice } = slice.injectInto(slices);

export const selectAttempts = (state: RootState) => selectSlice(state);
