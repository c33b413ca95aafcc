import type { FastifyInstance } from 'fastify';

import type { Database } from './db/database';
import { sharedSecret } from './db/secrets';
import type { Clock } from './db/tx';
import { createServer, type ServerOptions } from './http/server';
import * as activities from './modules/activities';
import * as applications from './modules/applications';
import * as catalogs from './modules/catalogs';
import * as diagnostics from './modules/diagnostics';
import * as hours from './modules/hours';
import * as organizations from './modules/organizations';
import * as overview from './modules/overview';
import * as session from './modules/session';
import * as tenant from './modules/tenant';

const MODULES = [
  tenant,
  diagnostics,
  session,
  catalogs,
  organizations,
  activities,
  applications,
  hours,
  overview,
];

export const ROUTES = MODULES.flatMap((module) => module.routes);

export interface AppOptions extends ServerOptions {
  database: Database;
  clock?: Clock;
}

export async function createApp({
  database,
  clock = () => new Date(),
  ...options
}: AppOptions): Promise<FastifyInstance> {
  const directory = {
    tenantIdOfHost: tenant.tenantIdOfHost,
    publicTenant: tenant.findPublicTenant,
    logo: tenant.findLogo,
    identify: session.identify,
  };

  const tokenSecret = await sharedSecret(database, 'access-token');

  return createServer({ database, directory, clock, tokenSecret }, ROUTES, options);
}
