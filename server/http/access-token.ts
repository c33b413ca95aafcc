import { createHmac, timingSafeEqual } from 'node:crypto';

import formBody from '@fastify/formbody';
import type { FastifyInstance, FastifyRequest } from 'fastify';

import { type AccessToken, WEB_CLIENT } from '@contract/endpoint';
import { KEY_PREFIX } from '@contract/rules/access';

import { unauthenticated, unprocessable } from '../refusal';
import { headerOf } from './headers';
import type { Services } from './services';

const LIFETIME_SECONDS = 12 * 60 * 60;

const sign = (secret: string, expiry: string) =>
  createHmac('sha256', secret).update(expiry).digest('base64url');

function issueToken({ tokenSecret, clock }: Services): AccessToken {
  const expiry = String(clock().getTime() + LIFETIME_SECONDS * 1000);

  return {
    token_type: 'Bearer',
    access_token: `${expiry}.${sign(tokenSecret, expiry)}`,
    expires_in: LIFETIME_SECONDS,
  };
}

const API_KEY = new RegExp(`^Bearer (${KEY_PREFIX}[\\w-]{43})$`, 'i');

/** The API key that a call sends in place of the token, whether or not it is a real one. */
export const apiKeyOf = (request: FastifyRequest) =>
  API_KEY.exec(headerOf(request, 'authorization') ?? '')?.[1];

/**
 * The token says nothing about who is calling. It proves that the caller could set a header, which
 * a page on another site cannot, and so it is what stops forged requests.
 */
export function requireAccessToken(
  request: FastifyRequest,
  { tokenSecret, clock }: Services,
): void {
  // The gate checks it, and then reads no cookie.
  if (apiKeyOf(request)) return;

  const [, expiry = '', signature = ''] =
    /^Bearer (\d{1,16})\.([\w-]{43})$/i.exec(headerOf(request, 'authorization') ?? '') ?? [];

  const isValid =
    Number(expiry) > clock().getTime() &&
    timingSafeEqual(Buffer.from(signature), Buffer.from(sign(tokenSecret, expiry)));

  if (!isValid) throw unauthenticated('token_invalid');
}

export async function serveAccessTokens(app: FastifyInstance, services: Services): Promise<void> {
  await app.register(formBody);

  app.post<{ Body: Record<string, unknown> | null | undefined }>(
    '/oauth/token',
    async ({ body }, reply) => {
      if (body?.grant_type !== WEB_CLIENT.grant_type) throw unprocessable('unsupported_grant');
      if (body.client_id !== WEB_CLIENT.client_id) throw unauthenticated('unknown_client');

      return reply.header('cache-control', 'no-store').send(issueToken(services));
    },
  );
}
