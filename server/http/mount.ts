import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';

import { type Endpoint, fillPath, HEADERS } from '@contract/endpoint';

import { found } from '../refusal';
import { inLineFor } from '../rush';
import { requireAccessToken } from './access-token';
import { attach, isAttachment } from './attachment';
import { sendDownload } from './download';
import { callOf, gateOf, withCaller } from './gate';
import { headerOf, parseId, tenantIdOf } from './headers';
import { once } from './idempotency';
import { toJsonSchema } from './json-schema';
import type { Download, Mounter } from './route';
import type { Services } from './services';

const urlOf = (path: string) => `/api/${fillPath(path, (name) => `:${name}`)}`;

/** The one way in which an endpoint of the contract becomes a route. */
export function createMounter(app: FastifyInstance, services: Services): Mounter {
  function route(
    endpoint: Endpoint,
    handler: (request: FastifyRequest, reply: FastifyReply) => Promise<unknown>,
  ) {
    const output = toJsonSchema(endpoint.output.describe(), 'shape');

    app.route({
      method: endpoint.method,
      url: urlOf(endpoint.path),
      // HEAD would run the handler, and a few GETs write.
      exposeHeadRoute: false,
      onRequest: async (request, reply) => {
        reply.header('cache-control', 'no-store');
        requireAccessToken(request, services);
      },
      async handler(request, reply) {
        const result = await handler(request, reply);

        if (endpoint.produces && isAttachment(result)) return attach(reply, result);

        // Serialising by schema is also what keeps undeclared fields out of a reply. Asked for
        // here, a serialiser compiles on its first use instead of slowing every start.
        const json = reply.serializeInput(Object(result), output);
        reply.type('application/json; charset=utf-8');

        return json;
      },
    });
  }

  return {
    inTransaction(endpoint, command, { queuedBy }) {
      if (endpoint.produces)
        throw new Error(`${endpoint.path} makes a file, so it needs handleInSteps.`);

      const admit = gateOf(endpoint, services);

      const serve = (request: FastifyRequest) =>
        admit(request, (tx, actor, input) => {
          const key = headerOf(request, HEADERS.idempotencyKey);
          const run = () => command(tx, actor, input);

          return key !== undefined && endpoint.method !== 'GET' && actor.kind === 'person'
            ? once(tx, actor, { key, request: [endpoint.method, endpoint.path, input] }, run)
            : run();
        });

      route(endpoint, (request) => {
        const id: unknown = queuedBy && Object(request.body)[queuedBy];

        return typeof id === 'number' ? inLineFor(id, () => serve(request)) : serve(request);
      });
    },

    inSteps(endpoint, steps) {
      const admit = gateOf(endpoint, services);

      route(endpoint, async (request, reply) => {
        const { call, input } = await admit(request, async (tx, actor, input) => ({
          call: callOf({ request, reply, services }, tx, actor),
          input,
        }));

        return steps(call, input);
      });
    },
  };
}

export function mountDownload(
  app: FastifyInstance,
  services: Services,
  { path, serve }: Download,
): void {
  app.get<{ Params: Record<string, string> }>(urlOf(path), async (request, reply) => {
    const { entity } = request.params;
    const tenantId =
      entity === undefined ? await tenantIdOf(request, services) : found(parseId(entity));

    const call = await withCaller(request, services, tenantId, async (tx, actor) =>
      callOf({ request, reply, services }, tx, actor),
    );

    return sendDownload(request, reply, await serve(call, request.params));
  });
}
