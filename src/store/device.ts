import { createSlice, type PayloadAction } from '@reduxjs/toolkit';

/** How this browser stands with the server. */
export const deviceSlice = createSlice({
  name: 'device',
  initialState: { isOutdated: false, unsent: 0 },
  reducers: {
    newVersionFound(state) {
      state.isOutdated = true;
    },
    unsentCounted(state, { payload }: PayloadAction<number>) {
      state.unsent = payload;
    },
  },
});

export const { newVersionFound, unsentCounted } = deviceSlice.actions;
