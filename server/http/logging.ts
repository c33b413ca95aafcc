import type { FastifyInstance, FastifyServerOptions } from 'fastify';

import { scrub } from '@contract/text';

import { errorCodeOf } from '../start-error';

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

/** One line a request. It names the route's pattern: addresses hold emails, searches and tokens. */
export function logRequests(app: FastifyInstance): void {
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
