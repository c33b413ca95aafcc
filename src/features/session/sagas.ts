import { createAction } from '@reduxjs/toolkit';
import { t } from 'i18next';
import { call, put, select, takeEvery, takeLatest, takeLeading } from 'typed-redux-saga';

import { ApiError } from '@/api/transport';
import { callApi } from '@/store/call-api';
import type { Feature } from '@/store/feature';
import { modalOpened } from '@/store/modals';
import { tenantChanged } from '@/store/page';
import { selectLocale, selectSession, selectTenant, selectUser } from '@/store/selectors';
import {
  localeChanged,
  sessionConfirmed,
  signedIn,
  signedOut,
  tokenReceived,
} from '@/store/session';
import { switchLanguage } from '@/store/wording';
import { failureText } from '@/ui/format';
import { sessionApi } from '@contract/api/session';
import { failureOf } from '@contract/failure';
import type { Locale } from '@contract/locales';

import { clearStorage, storeSession } from './storage';

/** Calls about the session itself claim no user: the stored one may be out of date. */
export const UNCLAIMED = { userId: undefined };

export const signOutRequested = createAction('session/signOutRequested');
export const localeChosen = createAction<Locale>('session/localeChosen');

function* alertOf(title: string, error: unknown) {
  const failure = error instanceof ApiError ? error.failure : failureOf('network');

  yield* put(modalOpened({ name: 'alert', props: { title, text: failureText(failure) } }));
}

function* forgetSession() {
  yield* call(clearStorage);
  yield* put(signedOut());
}

export function* signOut() {
  try {
    yield* callApi(sessionApi.logout, {}, UNCLAIMED);
  } catch (error) {
    // The cookie still works, so to look signed out would be a lie on a shared computer.
    return yield* alertOf(t('account.signOutFailed'), error);
  }

  yield* forgetSession();
}

/** The page starts from the stored person, and this asks the server whether that still holds. */
export function* confirmSession() {
  const stored = yield* select(selectUser);

  try {
    const [user] = (yield* callApi(sessionApi.current, {}, UNCLAIMED)).data;

    if (user) yield* put(signedIn(user));
    else if (stored) yield* forgetSession();
  } catch (error) {
    console.warn('Could not confirm the session.', error);
  }

  yield* put(sessionConfirmed());
}

function* changeLocale({ payload: locale }: ReturnType<typeof localeChosen>) {
  try {
    yield* call(switchLanguage, locale, (yield* select(selectTenant)).wording);
    yield* put(localeChanged(locale));
  } catch (error) {
    return yield* alertOf(t('errorTitle'), error);
  }

  try {
    if (yield* select(selectUser)) yield* callApi(sessionApi.setLanguage, { locale });
  } catch (error) {
    console.warn('Could not set the language of mail.', error);
  }
}

/** New settings may offer other languages, or another Spanish. */
function* followTenantLanguage({ payload: { wording } }: ReturnType<typeof tenantChanged>) {
  yield* call(switchLanguage, yield* select(selectLocale), wording);
}

function* persistSession() {
  yield* call(storeSession, (yield* select(selectTenant)).id, yield* select(selectSession));
}

export function* watchSession() {
  yield* takeLeading(signOutRequested, signOut);
  yield* takeLatest(localeChosen, changeLocale);
  yield* takeLatest(tenantChanged, followTenantLanguage);
  yield* takeEvery([signedIn, tokenReceived, localeChanged], persistSession);
}

export const sessionFeature: Feature = {
  sagas: [watchSession, confirmSession],
  namespaces: [],
};
