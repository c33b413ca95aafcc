import type { FastifyReply, FastifyRequest } from 'fastify';

import { type Endpoint, HEADERS } from '@contract/endpoint';
import { hasFlag } from '@contract/tenant';

import { type Actor, requireScope } from '../actor';
import { createTx, type Tx } from '../db/tx';
import { forbidden, notFound, unauthenticated, unprocessable } from '../refusal';
import { apiKeyOf } from './access-token';
import { checkClaims, checkUserHeader } from './claims';
import { headerOf, idHeaderOf, localeOf, tenantIdOf } from './headers';
import { inputReader } from './input';
import { readMultipart, UnreadFile } from './multipart';
import type { Call } from './route';
import type { Services } from './services';
import { SESSION_COOKIE, sessionCookie } from './session-cookie';

/** Works in a transaction that knows its tenant and who is calling. */
export function withCaller<Result>(
  request: FastifyRequest,
  { database, directory, clock }: Services,
  tenantId: number,
  work: (tx: Tx, actor: Actor) => Promise<Result>,
): Promise<Result> {
  const now = clock();
  const key = apiKeyOf(request);
  const visit = { tenantId, token: key ? undefined : request.cookies[SESSION_COOKIE], now };

  return directory.asCaller(database, visit, async (db, caller) => {
    if (!caller) throw notFound('unknown_tenant');

    request.tenant = caller.tenant;

    const tx = createTx(db, caller.tenant, now, localeOf(request, caller.tenant));
    const actor = key ? await directory.actorOfKey(tx, key) : caller.actor;
    if (!actor) throw unauthenticated('key_invalid');

    return work(tx, actor);
  });
}

/** Builds the gate of an endpoint: tenant, actor, permission, input and claims, in that order. */
export function gateOf<Input>(endpoint: Endpoint<Input>, services: Services) {
  const readInput = inputReader(endpoint);

  function authorise(request: FastifyRequest, { tenant }: Tx, actor: Actor): void {
    if (actor.kind === 'key' && !actor.endpoints.includes(endpoint)) throw forbidden('key_scope');

    checkUserHeader(endpoint, actor, idHeaderOf(request, HEADERS.user));
    if (endpoint.flag && !hasFlag(tenant, endpoint.flag)) throw forbidden('feature_off');
    if (endpoint.access !== 'anyone') requireScope(tenant, actor, endpoint.access);
  }

  async function receiveUpload(request: FastifyRequest, tenantId: number) {
    if (!request.isMultipart()) return undefined;
    if (!endpoint.upload) throw unprocessable('body_not_json');

    if (endpoint.upload.isStreamed) return { file: new UnreadFile(request, endpoint.upload) };

    // Asked beforehand too, so that nobody's file is read only to be refused.
    await withCaller(request, services, tenantId, async (tx, actor) =>
      authorise(request, tx, actor),
    );

    return readMultipart(request, endpoint.upload);
  }

  return async <Result>(
    request: FastifyRequest,
    work: (tx: Tx, actor: Actor, input: Input) => Promise<Result>,
  ): Promise<Result> => {
    const tenantId = await tenantIdOf(request, services);
    const upload = await receiveUpload(request, tenantId);

    return withCaller(request, services, tenantId, async (tx, actor) => {
      authorise(request, tx, actor);

      const input = readInput({
        params: request.params,
        query: request.query,
        body: request.body,
        ...upload,
      });
      await checkClaims(tx, actor, endpoint, input);

      return work(tx, actor, input);
    });
  };
}

interface Exchange {
  request: FastifyRequest;
  reply: FastifyReply;
  services: Services;
}

export function callOf(
  { request, reply, services }: Exchange,
  { tenant, locale }: Tx,
  actor: Actor,
): Call {
  const { database, clock, files, addressService, ssoIssuers, captchaSecret } = services;

  return {
    tenant,
    locale,
    actor,
    files,
    addressService,
    ssoIssuers,
    address: request.ip,
    captcha: { secret: captchaSecret, solution: headerOf(request, HEADERS.captcha) },
    cookie: sessionCookie(request, reply, tenant),
    log: request.log,
    transact: (work) =>
      database.transact(tenant.id, (db) => work(createTx(db, tenant, clock(), locale))),
  };
}
