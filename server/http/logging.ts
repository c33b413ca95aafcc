import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

import type { FastifyInstance, FastifyServerOptions } from 'fastify';

import { scrub } from '@contract/text';

import { errorCodeOf } from '../start-error';

const REQUEST_ID = 'x-request-id';

export interface LogOptions {
  level: string;
  stream?: { write(line: string): void };
}

/** A database error also carries the row that caused it, so only these parts are kept. */
function describeError(error: Error) {
  return {
    type: error.name,
    code: errorCodeOf(error),
    message: scrub(error.message),
    stack: scrub(error.stack ?? ''),
  };
}

export function loggerOptions(options: LogOptions): FastifyServerOptions['logger'] {
  return { ...options, base: undefined, serializers: { err: describeError } };
}

/** A proxy's own id is kept, so that its log and ours can be read together. */
export function requestIdOf({ headers }: IncomingMessage): string {
  const given = String(headers[REQUEST_ID] ?? '');

  return /^[\w-]{8,64}$/.test(given) ? given : randomUUID();
}

/** One line a request. It names the route's pattern: addresses hold emails, searches and tokens. */
export function logRequests(app: FastifyInstance): void {
  app.addHook('onRequest', async (request, reply) => void reply.header(REQUEST_ID, request.id));

  app.addHook('onResponse', async (request, reply) => {
    request.log.info(
      {
        method: request.method,
        route: request.routeOptions.url,
        status: reply.statusCode,
        tenant: request.tenant?.id,
        ms: Math.round(reply.elapsedTime),
      },
      'request',
    );
  });
}
