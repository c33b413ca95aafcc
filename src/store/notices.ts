import { createSlice, nanoid, type PayloadAction } from '@reduxjs/toolkit';

interface Notice {
  id: string;
  text: string;
}

const MAX_SHOWN = 3;

/** Short confirmations that go away by themselves. A failure stays beside what failed instead. */
export const noticesSlice = createSlice({
  name: 'notices',
  initialState: (): Notice[] => [],
  reducers: {
    notified: {
      prepare: (text: string) => ({ payload: { id: nanoid(), text } }),
      reducer: (notices, { payload }: PayloadAction<Notice>) =>
        [...notices, payload].slice(-MAX_SHOWN),
    },
    noticeDismissed: (notices, { payload }: PayloadAction<string>) =>
      notices.filter(({ id }) => id !== payload),
  },
});

export const { notified, noticeDismissed } = noticesSlice.actions;
