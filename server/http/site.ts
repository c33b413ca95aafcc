import staticFiles from '@fastify/static';
import type { FastifyInstance } from 'fastify';

import type { DemoAids } from '@contract/page';

import { found, notFound } from '../refusal';
import { tenantIdOf } from './headers';
import { type ClientBuild, renderPage } from './page';
import { pagePolicy } from './security';
import type { Services } from './services';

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

  app.get('/*', async (request, reply) => {
    if (/^\/(api|oauth|metrics)(\/|$)/.test(request.url)) throw notFound('unknown_route');

    const tenantId = await tenantIdOf(request, services);
    const tenant = found(
      await services.database.transact(null, (db) => services.directory.publicTenant(db, tenantId)),
    );

    return reply
      .type('text/html; charset=utf-8')
      .header('cache-control', 'no-cache')
      .header('content-security-policy', pagePolicy(tenant))
      .send(renderPage({ tenant, isStatic: false, demo }, client.entryFiles));
  });
}
