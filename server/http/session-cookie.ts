import type { FastifyReply, FastifyRequest } from 'fastify';

import type { Tenant } from '@contract/tenant-settings';

export const SESSION_COOKIE = 'tequio_session';

export interface SessionCookie {
  token: string | undefined;
  set(token: string, lifetimeSeconds: number): void;
  clear(): void;
}

export function sessionCookie(
  request: FastifyRequest,
  reply: FastifyReply,
  tenant: Tenant,
): SessionCookie {
  // Behind a TLS proxy the request itself is plain, so the tenant's address decides too.
  const secure = request.protocol === 'https' || tenant.public_url.startsWith('https:');
  const options = { path: '/', httpOnly: true, sameSite: 'lax', secure } as const;

  return {
    token: request.cookies[SESSION_COOKIE],
    set: (token, maxAge) => reply.setCookie(SESSION_COOKIE, token, { ...options, maxAge }),
    clear: () => reply.clearCookie(SESSION_COOKIE, options),
  };
}
