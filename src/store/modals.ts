import { createSlice, type PayloadAction } from '@reduxjs/toolkit';

import type { HoursEntry } from '@contract/api/hours';

export type AuthStep = 'login' | 'register' | 'forgot' | 'reset';

/** The dialogs that any screen can open, with what each needs. */
export interface ModalProps {
  alert: { title: string; text: string };
  auth: { step: AuthStep };
  apply: { activityId: number };
  unapply: { activityId: number; title: string };
  hoursLoad: { activityId: number };
  commentary: { activityId: number };
  addHours: object;
  premium: { title: string };
  signOut: { unsent: number };
  editHours: { entry: HoursEntry };
}

export type ModalName = keyof ModalProps;

export type Modal<Name extends ModalName = ModalName> = {
  [Each in Name]: { name: Each; props: ModalProps[Each] };
}[Name];

export const modalsSlice = createSlice({
  name: 'modals',
  initialState: (): { open: Modal | null } => ({ open: null }),
  reducers: {
    modalOpened: (_, { payload }: PayloadAction<Modal>) => ({ open: payload }),
    modalClosed: () => ({ open: null }),
  },
});

export const { modalOpened, modalClosed } = modalsSlice.actions;
