import websocket from '@fastify/websocket';
import type { FastifyInstance, FastifyRequest } from 'fastify';

import { matchLocale } from '@contract/locales';
import { CLOSE_CODES, MAX_FRAME_BYTES, SOCKET_PATH } from '@contract/socket';
import { spokenLocales } from '@contract/tenant';
import type { Tenant } from '@contract/tenant-settings';
import { HOUR_MS } from '@contract/time';

import { digest } from '../db/secrets';
import { withCaller } from '../http/gate';
import { parseId, tenantIdOf } from '../http/headers';
import type { Services } from '../http/services';
import { SESSION_COOKIE } from '../http/session-cookie';
import { forbidden } from '../refusal';
import { errorCodeOf } from '../start-error';
import { Connection, type Identity } from './connection';
import { type FrameHandler, frameReader } from './frames';
import { openHub } from './hub';
import type { Signal } from './signal';

/** A session can expire with nobody to say so, and reconnecting asks again. */
const MAX_AGE_MS = HOUR_MS;

/** A socket cannot carry headers, so the tenant and the language come here. The rest of the query is ignored. */
type Handshake = { Querystring: { entity?: string; lang?: string } };

/** Any page can open a socket with the visitor's cookie, and only `Origin` tells which did. */
function isOwnOrigin({ headers, host }: FastifyRequest, tenant: Tenant): boolean {
  if (headers.origin === undefined) return true;

  const origin = URL.parse(headers.origin);

  return origin?.host === host || origin?.origin === new URL(tenant.public_url).origin;
}

export async function serveSocket(
  app: FastifyInstance,
  services: Services,
  { signals, frames }: { signals: Signal[]; frames: FrameHandler[] },
): Promise<void> {
  const hub = await openHub(services, signals, app.log);
  const identities = new WeakMap<FastifyRequest, Identity>();

  async function identify(request: FastifyRequest<Handshake>): Promise<void> {
    const tenantId = parseId(request.query.entity ?? '') ?? (await tenantIdOf(request, services));

    await withCaller(request, services, tenantId, async ({ tenant }, actor) => {
      if (!isOwnOrigin(request, tenant)) throw forbidden('foreign_origin');
      if (actor.kind !== 'person') return;

      const sessionHash = digest(request.cookies[SESSION_COOKIE] ?? '');
      identities.set(request, { tenantId, personId: actor.id, sessionHash });
    });
  }

  app.addHook('onClose', () => hub.close());
  await app.register(websocket, {
    options: { maxPayload: MAX_FRAME_BYTES },
    errorHandler(error, socket, { log }) {
      // A frame that breaks the protocol, or the limit, is its sender's fault.
      if (errorCodeOf(error)?.startsWith('WS_ERR_')) log.info({ err: error }, 'frame unreadable');
      else log.error({ err: error }, 'socket failed');

      socket.terminate();
    },
  });

  app.get<Handshake>(
    SOCKET_PATH,
    { websocket: true, preValidation: identify },
    (socket, request) => {
      const { tenant, cookies, query, log } = request;
      const identity = identities.get(request);

      // A browser is never told why a handshake failed, and would keep trying.
      if (!identity || !tenant) return socket.close(CLOSE_CODES.unauthenticated);

      const connection = new Connection(socket, identity);
      const locale = matchLocale(String(query.lang), spokenLocales(tenant)) ?? tenant.language;
      const read = frameReader(services, frames, {
        connection,
        token: cookies[SESSION_COOKIE],
        locale,
        log,
      });

      socket.on('message', (data) => read(String(data)));

      const remove = hub.add(connection);
      const renewal = setTimeout(() => socket.close(CLOSE_CODES.renew), MAX_AGE_MS).unref();

      socket.once('close', () => {
        clearTimeout(renewal);
        remove();
      });
    },
  );
}
