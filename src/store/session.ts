import { createSlice, type PayloadAction } from '@reduxjs/toolkit';

import type { SessionUser } from '@contract/api/session-user';
import type { Locale } from '@contract/locales';

export interface Token {
  authorization: string;
  expiresAt: number;
}

export interface SessionState {
  user: Omit<SessionUser, 'employee_number'> | null;
  employeeNumber: string | null;
  token: Token | null;
  /** The language that the person picked, if they ever did. */
  locale: Locale | null;
  /** The server has forgotten the session. The screen stays as it is, behind a sign-in dialog. */
  isExpired: boolean;
  /** The server has been asked whether the stored person still holds. */
  isConfirmed: boolean;
}

export const NO_SESSION: SessionState = {
  user: null,
  employeeNumber: null,
  token: null,
  locale: null,
  isExpired: false,
  isConfirmed: false,
};

/** It lives here, below the features, because every call reads its headers from it. */
export const sessionSlice = createSlice({
  name: 'session',
  initialState: NO_SESSION,
  reducers: {
    signedIn(state, { payload: { employee_number, ...user } }: PayloadAction<SessionUser>) {
      state.user = user;
      state.employeeNumber = employee_number;
      state.isExpired = false;
    },
    signedOut: ({ locale }) => ({ ...NO_SESSION, locale, isConfirmed: true }),
    sessionConfirmed(state) {
      state.isConfirmed = true;
    },
    sessionExpired(state) {
      state.isExpired = state.user !== null;
    },
    tokenReceived(state, { payload }: PayloadAction<Token>) {
      state.token = payload;
    },
    localeChanged(state, { payload }: PayloadAction<Locale>) {
      state.locale = payload;
    },
  },
});

export const {
  signedIn,
  signedOut,
  sessionConfirmed,
  sessionExpired,
  tokenReceived,
  localeChanged,
} = sessionSlice.actions;
