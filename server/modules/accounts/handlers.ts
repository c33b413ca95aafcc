import { accountsApi } from '@contract/api/accounts';
import type { Locale } from '@contract/locales';

import { requirePerson } from '../../actor';
import { changedCount, handle, handleInSteps, implement } from '../../http/route';
import { wordsFor } from '../../words';
import { spendLink } from '../mail';
import { updatePerson } from '../people';
import { signIn } from '../session';
import { throttle } from '../throttle';
import { confirmEmail } from './email';
import { changePassword, requestReset, resetPassword } from './passwords';

const acknowledge = (locale: Locale, outcome: 'linkSent' | 'passwordChanged' | 'emailConfirmed') => ({
  message: wordsFor(locale, 'accounts')(`done.${outcome}`),
});

export const routes = implement<typeof accountsApi>({
  requestReset: handleInSteps(accountsApi.requestReset, async (call, input) => {
    await requestReset(call, input);

    return acknowledge(call.locale, 'linkSent');
  }),

  reset: handleInSteps(accountsApi.reset, async (call, input) => {
    await resetPassword(call, input);

    return acknowledge(call.locale, 'passwordChanged');
  }),

  changePassword: handleInSteps(accountsApi.changePassword, async (call, input) => {
    await changePassword(call, input);

    return acknowledge(call.locale, 'passwordChanged');
  }),

  signInByLink: handleInSteps(accountsApi.signInByLink, async (call, { id: token }) => {
    await throttle(call, 'addressSignIn');

    const { personId, destination } = await call.transact((tx) => spendLink(tx, 'sign-in', token));
    const { data } = await signIn(call, personId, 'link');

    return { data: data.map((user) => ({ ...user, url: destination })) };
  }),

  confirmEmail: handle(accountsApi.confirmEmail, async (tx, _, { token }) => {
    await confirmEmail(tx, token);

    return acknowledge(tx.locale, 'emailConfirmed');
  }),

  setLanguage: handle(accountsApi.setLanguage, async (tx, actor, { locale }) => {
    await updatePerson(tx, requirePerson(actor).id, { locale });

    return changedCount(1);
  }),
});
