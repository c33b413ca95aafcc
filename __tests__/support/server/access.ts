import { TOTP } from 'otpauth';

import { confirmSecret, issueSecret } from '@server/modules/twostep/codes';

import type { TestApp } from './app';
import { type Client, dataOf } from './client';
import type { TestTenant } from './tenant';

// Outside Jest's sandbox, whose objects the provider does not take for plain ones.
const identityProvider = () => requireInWorker(require.resolve('../identity-provider'));

export const CLIENT = { client_id: 'tequio', client_secret: 'a secret of the tests' };

const PERIOD = 30_000;

/** What an app with this secret shows, some periods from now. */
export const codeOf = (app: TestApp, secret: string, periods = 0) =>
  new TOTP({ secret }).generate({ timestamp: app.clock.now().getTime() + periods * PERIOD });

/** Turns someone's second step on with the last period's code, so that this period's is unused. */
export function giveTwoStep(tenant: TestTenant, { id }) {
  return tenant.transact(async (tx) => {
    const { secret } = await issueSecret(tx, id);
    const recoveryCodes = await confirmSecret(tx, id, codeOf(tenant.app, secret, -1));

    return { secret, recoveryCodes };
  });
}

/** A provider that stops with the app, and that the operator lists unless told otherwise. */
export async function newProvider(app: TestApp, { isListed = true, ...options } = {}) {
  const provider = await identityProvider().startProvider(CLIENT, options);

  app.beforeStop(provider.close);
  if (isListed) app.ssoIssuers.push(provider.issuer);

  return provider;
}

export const connectionTo = ({ issuer }, settings = {}) => ({
  ...CLIENT,
  issuer,
  label: 'Cuenta Ceiba',
  is_only_way: false,
  ...settings,
});

export const accountOf = ({ id, email }, claims = {}) => ({
  sub: `account-${id}`,
  email,
  email_verified: true,
  ...claims,
});

/** Goes to the provider and back, and returns what the browser would then send. */
export async function roundTrip(browser: Client, provider, account, path?: string) {
  const { url, ticket } = await dataOf(browser.post('sso/start', { path }));

  return { ticket, reply: await provider.visit(url, account) };
}
