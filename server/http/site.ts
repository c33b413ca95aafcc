import staticFiles from '@fastify/static';
import type { FastifyInstance, FastifyRequest } from 'fastify';

import { type DemoAids, SERVER_PATHS, WORKER_PATH } from '@contract/page';

import { found, notFound } from '../refusal';
import { headerOf, tenantIdOf } from './headers';
import { MANIFEST_PATH, manifestOf } from './manifest';
import { type ClientBuild, renderPage } from './page';
import { pagePolicy } from './security';
import type { Services } from './services';
import { SESSION_COOKIE } from './session-cookie';

export interface Site {
  client: ClientBuild;
  demo?: DemoAids;
}

/** Serves the browser's code, and the page at every address that is not the server's own. */
export async function serveSite(
  app: FastifyInstance,
  services: Services,
  { client, demo }: Site,
): Promise<void> {
  if (client.assetsDir) {
    await app.register(staticFiles, {
      root: client.assetsDir,
      prefix: '/assets/',
      preCompressed: true,
      immutable: true,
      maxAge: '1y',
    });
  }

  async function tenantOf(request: FastifyRequest) {
    const tenantId = await tenantIdOf(request, services);

    return found(
      await services.database.transact(null, (db) => services.directory.publicTenant(db, tenantId)),
    );
  }

  app.get(WORKER_PATH, (_, reply) =>
    reply.type('text/javascript').header('cache-control', 'no-cache').send(found(client.worker)),
  );

  app.get(MANIFEST_PATH, async (request, reply) => {
    const manifest = manifestOf(await tenantOf(request));

    return reply
      .type('application/manifest+json')
      .header('cache-control', 'no-cache')
      .send(manifest);
  });

  app.get('/*', async (request, reply) => {
    if (SERVER_PATHS.test(request.url)) throw notFound('unknown_route');

    const tenant = await tenantOf(request);

    const arrival = {
      path: request.url.replace(/\?.*/, ''),
      hasCookie: SESSION_COOKIE in request.cookies,
      acceptLanguage: headerOf(request, 'accept-language') ?? '',
    };

    return reply
      .type('text/html; charset=utf-8')
      .header('cache-control', 'no-cache')
      .header('content-security-policy', pagePolicy(tenant))
      .send(renderPage({ tenant, isStatic: false, demo }, client, arrival));
  });
}
