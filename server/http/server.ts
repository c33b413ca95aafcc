import cookies from '@fastify/cookie';
import multipart from '@fastify/multipart';
import Fastify, { type FastifyInstance, LogController } from 'fastify';

import type { Tenant } from '@contract/tenant-settings';

import type { FrameHandler } from '../realtime/frames';
import type { Signal } from '../realtime/signal';
import { serveSocket } from '../realtime/socket';
import { notFound } from '../refusal';
import { VERSION } from '../version';
import { serveAccessTokens } from './access-token';
import { serveHealth } from './health';
import { loggerOptions, type LogOptions, logRequests, requestIdOf } from './logging';
import { createMounter, mountDownload } from './mount';
import { openApiDocument } from './openapi';
import { MAX_BODY_BYTES, sendRefusal } from './refusals';
import type { Download, Route } from './route';
import { sendSecurityHeaders } from './security';
import type { Services } from './services';
import { serveSite, type Site } from './site';

declare module 'fastify' {
  interface FastifyRequest {
    /** Known once the request has been through its gate. */
    tenant: Tenant | null;
  }
}

/** Uploads aside, bodies are JSON. An empty one is no body, as clients send for `logout`. */
function acceptJsonOnly(app: FastifyInstance): void {
  const parseJson = app.getDefaultJsonParser('error', 'ignore');

  app.removeAllContentTypeParsers();
  app.addContentTypeParser<string>(
    'application/json',
    { parseAs: 'string' },
    (request, body, done) => (body === '' ? done(null, undefined) : parseJson(request, body, done)),
  );
}

/** What the modules bring. */
interface Parts {
  routes: Route[];
  downloads: Download[];
  signals: Signal[];
  frames: FrameHandler[];
}

export interface ServerOptions {
  log: LogOptions;
  /** Without a site, only the API is served. */
  site?: Site;
  /** The addresses and ranges whose `X-Forwarded-*` headers are believed. */
  trustedProxies?: string[];
  /** Without one, there are no metrics. */
  metricsToken?: string;
  /** Fires when the process is about to stop. */
  draining?: AbortSignal;
}

export async function createServer(
  services: Services,
  { routes, downloads, ...live }: Parts,
  { log, site, trustedProxies = [], metricsToken, draining }: ServerOptions,
): Promise<FastifyInstance> {
  const app = Fastify({
    logger: loggerOptions(log),
    logController: new LogController({ disableRequestLogging: true }),
    bodyLimit: MAX_BODY_BYTES,
    genReqId: requestIdOf,
    trustProxy: trustedProxies.length > 0 && trustedProxies,
    // What arrives on an open connection while the server closes is still served.
    return503OnClosing: false,
    routerOptions: { ignoreTrailingSlash: true },
    frameworkErrors: sendRefusal,
  });

  app.decorateRequest('tenant', null);
  app.setErrorHandler(sendRefusal);
  app.setNotFoundHandler((request, reply) =>
    sendRefusal(notFound('unknown_route'), request, reply),
  );
  logRequests(app);
  acceptJsonOnly(app);

  await app.register(cookies);
  await app.register(multipart);
  await sendSecurityHeaders(app);

  if (metricsToken) (await import('./metrics')).serveMetrics(app, services.database, metricsToken);

  const mounter = createMounter(app, services);
  for (const route of routes) route.mountOn(mounter);
  for (const download of downloads) mountDownload(app, services, download);

  const document = openApiDocument(
    { endpoints: routes.map(({ endpoint }) => endpoint), downloads },
    VERSION,
    services.directory.keyScopesOf,
  );
  app.get('/api/openapi.json', async () => document);

  serveHealth(app, services.database, draining);

  await app.register((scope) => serveAccessTokens(scope, services));
  await app.register((scope) => serveSocket(scope, services, live));
  if (site) await serveSite(app, services, site);

  return app;
}
