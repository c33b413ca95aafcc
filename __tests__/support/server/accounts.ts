import { solveChallenge } from 'altcha-lib';
import { deriveKey } from 'altcha-lib/algorithms/pbkdf2';

import { type Client, dataOf } from './client';
import { NEW_PASSWORD, PASSWORD } from './people';
import type { TestTenant } from './tenant';

export const login = (browser: Client, { email }, password = PASSWORD) =>
  browser.post('login', { email, password });

/** The id of whoever is signed in, if anyone is. */
export const whoIs = async (browser: Client) => (await dataOf(browser.get('session')))[0]?.id;

/** The token at the end of a mail's link. */
export const tokenIn = ({ text }) => /^https?:\/\/\S+\/(\S+)$/m.exec(text)?.[1];

/** The token of the last link that has been mailed to an address since mail was last read. */
export async function mailedToken(tenant: TestTenant, { email }) {
  const message = (await tenant.mail()).findLast(({ to }) => to.address === email);
  if (!message || !tokenIn(message)) throw new Error(`No link was mailed to ${email}.`);

  return tokenIn(message);
}

export const setPassword = (
  tenant: TestTenant,
  { email },
  token: string,
  password = NEW_PASSWORD,
) => tenant.visitor().post('reset', { email, token, password, password_confirmation: password });

/** Does the proof of work as a browser does, and returns the value of the `captcha` header. */
export async function solvedCaptcha(tenant: TestTenant) {
  const challenge = await dataOf(tenant.visitor().get('captcha'));
  const solution = await solveChallenge({ challenge, deriveKey });

  return btoa(JSON.stringify({ challenge, solution }));
}
