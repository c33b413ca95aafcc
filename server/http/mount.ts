import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';

import { type Endpoint, fillPath, HEADERS } from '@contract/endpoint';

import { type Actor, requireScope } from '../actor';
import { createTx, type Tx } from '../db/tx';
import { notFound } from '../refusal';
import { requireAccessToken } from './access-token';
import { checkClaims, checkUserHeader } from './claims';
import { headerOf, idHeaderOf, localeOf, tenantIdOf } from './headers';
import { once } from './idempotency';
import { inputReader } from './input';
import { toJsonSchema } from './json-schema';
import type { Mounter } from './route';
import type { Services } from './services';
import { SESSION_COOKIE, sessionCookie } from './session-cookie';

type Admitted<Input, Result> = (tx: Tx, actor: Actor, input: Input) => Promise<Result>;

/** Builds the gate of an endpoint: tenant, actor, permission, input and claims, in that order. */
function gateOf<Input>(endpoint: Endpoint<Input>, services: Services) {
  const { database, directory, clock } = services;
  const readInput = inputReader(endpoint);

  return async <Result>(
    request: FastifyRequest,
    work: Admitted<Input, Result>,
  ): Promise<Result> => {
    const tenantId = await tenantIdOf(request, services);

    return database.transact(tenantId, async (db) => {
      const now = clock();
      const caller = await directory.identify(db, tenantId, request.cookies[SESSION_COOKIE], now);
      if (!caller) throw notFound('unknown_tenant');

      const { tenant, actor } = caller;
      request.tenant = tenant;

      checkUserHeader(endpoint, actor, idHeaderOf(request, HEADERS.user));
      if (endpoint.access !== 'anyone') requireScope(tenant, actor, endpoint.access);

      const tx = createTx(db, tenant, now, localeOf(request, tenant));
      const input = readInput(request);
      await checkClaims(tx, actor, endpoint, input);

      return work(tx, actor, input);
    });
  };
}

/** The one way in which an endpoint of the contract becomes a route. */
export function createMounter(app: FastifyInstance, services: Services): Mounter {
  function route(
    endpoint: Endpoint,
    handler: (request: FastifyRequest, reply: FastifyReply) => Promise<unknown>,
  ) {
    app.route({
      method: endpoint.method,
      url: `/api/${fillPath(endpoint.path, (name) => `:${name}`)}`,
      // HEAD would run the handler, and a few GETs write.
      exposeHeadRoute: false,
      // Serialising by schema is also what keeps undeclared fields out of a reply.
      schema: { response: { 200: toJsonSchema(endpoint.output.describe(), 'shape') } },
      onRequest: async (request, reply) => {
        reply.header('cache-control', 'no-store');
        requireAccessToken(request, services);
      },
      handler,
    });
  }

  return {
    inTransaction(endpoint, command) {
      const admit = gateOf(endpoint, services);

      route(endpoint, (request) =>
        admit(request, (tx, actor, input) => {
          const key = headerOf(request, HEADERS.idempotencyKey);
          const run = () => command(tx, actor, input);

          return key !== undefined && endpoint.method !== 'GET' && actor.kind === 'person'
            ? once(tx, actor, { key, request: [endpoint.method, endpoint.path, input] }, run)
            : run();
        }),
      );
    },

    inSteps(endpoint, steps) {
      const admit = gateOf(endpoint, services);

      route(endpoint, async (request, reply) => {
        const { tenant, locale, actor, input } = await admit(request, async (tx, actor, input) => ({
          tenant: tx.tenant,
          locale: tx.locale,
          actor,
          input,
        }));

        const transact = <Result>(work: (tx: Tx) => Promise<Result>) =>
          services.database.transact(tenant.id, (db) =>
            work(createTx(db, tenant, services.clock(), locale)),
          );

        const cookie = sessionCookie(request, reply, tenant);

        return steps({ tenant, actor, cookie, log: request.log, transact }, input);
      });
    },
  };
}
