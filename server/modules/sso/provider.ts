// The only file that speaks to a provider.

import type { Selectable } from 'kysely';
import type { Configuration } from 'openid-client';

import type { Tenant } from '@contract/tenant-settings';

import type { Tables } from '../../db/tables';
import type { Call } from '../../http/route';
import { conflict, unavailable, unprocessable } from '../../refusal';

export type Connection = Selectable<Tables['sso_connections']>;

export type Claims = Record<string, unknown> & { sub: string };

/** What ties a provider's reply to the browser that left for it. */
interface Checks {
  state: string;
  nonce: string;
  verifier: string;
}

const TIMEOUT_SECONDS = 10;

export const redirectUriOf = (tenant: Tenant) => new URL('/sso', tenant.public_url).href;

const withoutSlash = (issuer: string) => issuer.replace(/\/$/, '');

/** For the operator. The library's errors also carry the tokens, so only their wording is logged. */
function logFailure({ log }: Call, error: unknown): void {
  const cause = error instanceof Error ? error.cause : undefined;
  const reasons = [error, cause].filter((each) => each instanceof Error).map(String);
  const oauthError = error instanceof Error && 'error' in error ? error.error : undefined;

  log.warn({ reasons, oauthError: String(oauthError ?? '').slice(0, 60) }, 'single sign-on failed');
}

/** Reads a provider's configuration. An issuer that the operator does not list is never called. */
export async function discover(call: Call, connection: Connection): Promise<Configuration> {
  const { issuer, client_id, client_secret } = connection;
  if (!call.ssoIssuers.includes(issuer)) throw conflict('sso_issuer_unlisted');

  const oidc = await import('openid-client');
  const url = new URL(issuer);

  try {
    const configuration = await oidc.discovery(url, client_id, client_secret, undefined, {
      timeout: TIMEOUT_SECONDS,
      execute: [
        // Checks the ID token's signature.
        oidc.enableNonRepudiationChecks,
        ...(url.protocol === 'http:' ? [oidc.allowInsecureRequests] : []),
      ],
    });

    // The library lets Entra's shared addresses through, and those speak for every company.
    if (withoutSlash(configuration.serverMetadata().issuer) !== withoutSlash(issuer))
      throw new Error('The provider calls itself by another issuer.');

    return configuration;
  } catch (error) {
    logFailure(call, error);
    throw unavailable('sso_unreachable');
  }
}

export async function authorizationUrl(call: Call, connection: Connection, checks: Checks) {
  const configuration = await discover(call, connection);
  const oidc = await import('openid-client');

  return oidc.buildAuthorizationUrl(configuration, {
    redirect_uri: redirectUriOf(call.tenant),
    scope: 'openid email',
    state: checks.state,
    nonce: checks.nonce,
    code_challenge: await oidc.calculatePKCECodeChallenge(checks.verifier),
    code_challenge_method: 'S256',
  }).href;
}

/** Trades the code in a reply for claims, checking state, issuer, audience, nonce and signature. */
export async function claimsOf(
  call: Call,
  connection: Connection,
  checks: Checks,
  reply: string,
): Promise<Claims> {
  const configuration = await discover(call, connection);
  const oidc = await import('openid-client');

  const url = new URL(redirectUriOf(call.tenant));
  url.search = reply;

  try {
    const tokens = await oidc.authorizationCodeGrant(configuration, url, {
      expectedState: checks.state,
      expectedNonce: checks.nonce,
      pkceCodeVerifier: checks.verifier,
    });

    const claims = tokens.claims();
    if (!claims) throw new Error('There is no ID token.');

    const speaksOfEmail = 'email_verified' in claims || 'xms_edov' in claims;
    if (speaksOfEmail || !configuration.serverMetadata().userinfo_endpoint) return claims;

    // The standard lets a provider keep the email out of the token.
    return await oidc.fetchUserInfo(configuration, tokens.access_token, claims.sub);
  } catch (error) {
    logFailure(call, error);
    throw unprocessable('sso_failed');
  }
}
