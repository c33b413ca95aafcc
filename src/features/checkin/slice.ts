import { createSelector, createSlice, type PayloadAction, type WithSlice } from '@reduxjs/toolkit';

import { type RootState, slices } from '@/store/root';
import { selectUser } from '@/store/selectors';
import type { checkinApi, Receipt, Roll } from '@contract/api/checkin';
import type { OutputOf } from '@contract/endpoint';

import { type Queued, withReceipt } from './lines';

export type Passes = OutputOf<typeof checkinApi.passes>['data'];

interface CheckinState {
  passes: Passes | undefined;
  rolls: Record<number, Roll>;
  /** By key, which sorts in the order of making. */
  queue: Record<string, Queued>;
  /** Who did not get the hours that their mark suggests, by slot. */
  notes: Record<number, Receipt['notes']>;
  /** The browser refused to store something, so closing the page would lose it. */
  isUnsaved: boolean;
}

const initialState: CheckinState = {
  passes: undefined,
  rolls: {},
  queue: {},
  notes: {},
  isUnsaved: false,
};

const without = <Value>(record: Record<string, Value>, keys: string[]) =>
  Object.fromEntries(Object.entries(record).filter(([key]) => !keys.includes(key)));

function enqueue({ queue }: CheckinState, { payload }: PayloadAction<Queued[]>): void {
  for (const queued of payload) queue[queued.mark.key] = queued;
}

const slice = createSlice({
  name: 'checkin',
  initialState,
  reducers: {
    passesFound(state, { payload }: PayloadAction<Passes>) {
      state.passes = payload;
    },
    rollFound({ rolls }, { payload }: PayloadAction<Roll>) {
      rolls[payload.id] = payload;
    },
    rollLost(state, { payload: slotId }: PayloadAction<number>) {
      state.rolls = without(state.rolls, [String(slotId)]);
    },

    /** New marks, or refused ones that are to go again. */
    marksMade: enqueue,
    marksRefused: enqueue,
    marksRestored(state, { payload }: PayloadAction<Queued[]>) {
      for (const queued of payload) state.queue[queued.mark.key] ??= queued;
    },
    marksDismissed(state, { payload }: PayloadAction<Queued[]>) {
      state.queue = without(
        state.queue,
        payload.map(({ mark }) => mark.key),
      );
    },
    marksAccepted(state, { payload }: PayloadAction<Receipt & { slotId: number }>) {
      const { slotId, accepted, notes } = payload;
      const personByKey = new Map(accepted.map(({ key, person_id }) => [key, person_id]));

      state.queue = without(state.queue, [...personByKey.keys()]);

      for (const { mark } of Object.values(state.queue))
        if (mark.follows) mark.person_id ??= personByKey.get(mark.follows);

      const roll = state.rolls[slotId];
      if (roll) state.rolls[slotId] = withReceipt(roll, payload);

      const earlier = (state.notes[slotId] ?? []).filter((note) =>
        accepted.every(({ person_id }) => person_id !== note.person_id),
      );
      state.notes[slotId] = [...earlier, ...notes];
    },

    notesRead({ notes }, { payload: slotId }: PayloadAction<number>) {
      notes[slotId] = [];
    },
    storageFailed(state) {
      state.isUnsaved = true;
    },
  },
});

declare module '@/store/root' {
  interface LazySlices extends WithSlice<typeof slice> {}
}

export const { selectSlice: selectCheckin } = slice.injectInto(slices);

export const {
  passesFound,
  rollFound,
  rollLost,
  marksMade,
  marksRefused,
  marksRestored,
  marksDismissed,
  marksAccepted,
  notesRead,
  storageFailed,
} = slice.actions;

const selectQueue = createSelector(
  [(state: RootState) => selectCheckin(state).queue, (state: RootState) => selectUser(state)?.id],
  (queue, personId) =>
    Object.values(queue)
      .filter(({ ownerId }) => ownerId === personId)
      .sort((one, other) => (one.mark.key < other.mark.key ? -1 : 1)),
);

export const selectUnsent = createSelector([selectQueue], (queue) =>
  queue.filter(({ refusal }) => refusal === undefined),
);

export const selectRefused = createSelector([selectQueue], (queue) =>
  queue.filter(({ refusal }) => refusal !== undefined),
);
