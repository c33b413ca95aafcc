import type { FastifyInstance } from 'fastify';

import type { Database } from './db/database';
import { sharedSecret } from './db/secrets';
import type { Clock } from './db/tx';
import type { Subscriber } from './events';
import type { FileStore } from './files/store';
import type { Download, Route } from './http/route';
import { createServer, type ServerOptions } from './http/server';
import type { Job } from './jobs/job';
import type { Routine } from './jobs/routine';
import { openRunner, type Runner, type RunnerServices } from './jobs/runner';
import * as accounts from './modules/accounts';
import * as activities from './modules/activities';
import * as agreements from './modules/agreements';
import * as applications from './modules/applications';
import * as attendance from './modules/attendance';
import * as audit from './modules/audit';
import * as calendars from './modules/calendars';
import * as catalogs from './modules/catalogs';
import * as certificates from './modules/certificates';
import * as chat from './modules/chat';
import * as checkin from './modules/checkin';
import * as classroom from './modules/classroom';
import * as community from './modules/community';
import * as diagnostics from './modules/diagnostics';
import * as discovery from './modules/discovery';
import * as families from './modules/families';
import * as files from './modules/files';
import * as guides from './modules/guides';
import * as hours from './modules/hours';
import * as impact from './modules/impact';
import * as keys from './modules/keys';
import * as mail from './modules/mail';
import * as moderation from './modules/moderation';
import * as notifications from './modules/notifications';
import * as organizations from './modules/organizations';
import * as overview from './modules/overview';
import * as people from './modules/people';
import * as places from './modules/places';
import * as premium from './modules/premium';
import * as privacy from './modules/privacy';
import * as profile from './modules/profile';
import * as proposals from './modules/proposals';
import * as questions from './modules/questions';
import * as registrations from './modules/registrations';
import * as reports from './modules/reports';
import * as results from './modules/results';
import * as roster from './modules/roster';
import * as session from './modules/session';
import * as setup from './modules/setup';
import * as shifts from './modules/shifts';
import * as sso from './modules/sso';
import * as staff from './modules/staff';
import * as surveys from './modules/surveys';
import * as talents from './modules/talents';
import * as tenant from './modules/tenant';
import * as throttle from './modules/throttle';
import * as tours from './modules/tours';
import * as twostep from './modules/twostep';
import type { PersonalData } from './personal-data';
import type { FrameHandler } from './realtime/frames';
import type { Signal } from './realtime/signal';

/** What a module's index may offer besides its commands. */
interface Module {
  routes?: Route[];
  downloads?: Download[];
  jobs?: Job[];
  routines?: Routine[];
  frames?: FrameHandler[];
  signals?: Signal[];
  subscribers?: Subscriber[];
  personalData?: PersonalData;
}

/** As in `modules/order.json`. Subscribers run in this order, and erasure in its reverse. */
export const MODULES_BY_NAME: Record<string, Module> = {
  audit,
  throttle,
  files,
  tenant,
  diagnostics,
  people,
  premium,
  places,
  catalogs,
  organizations,
  questions,
  mail,
  session,
  twostep,
  accounts,
  sso,
  keys,
  profile,
  activities,
  applications,
  shifts,
  families,
  calendars,
  hours,
  attendance,
  checkin,
  surveys,
  results,
  guides,
  classroom,
  certificates,
  proposals,
  agreements,
  chat,
  discovery,
  community,
  talents,
  moderation,
  tours,
  reports,
  impact,
  registrations,
  staff,
  setup,
  roster,
  notifications,
  privacy,
  overview,
};

const MODULES = Object.values(MODULES_BY_NAME);

export const ROUTES = MODULES.flatMap(({ routes = [] }) => routes);

export const DOWNLOADS = MODULES.flatMap(({ downloads = [] }) => downloads);
export const JOBS = MODULES.flatMap(({ jobs = [] }) => jobs);
const ROUTINES = MODULES.flatMap(({ routines = [] }) => routines);
const FRAMES = MODULES.flatMap(({ frames = [] }) => frames);
const SIGNALS = MODULES.flatMap(({ signals = [] }) => signals);

// On import, so that commands have their effects wherever they run: in a request, a job or the seeding.
for (const subscriber of MODULES.flatMap(({ subscribers = [] }) => subscribers))
  subscriber.connect();

privacy.adoptRules(MODULES.flatMap(({ personalData }) => personalData ?? []));

export interface AppOptions extends ServerOptions {
  database: Database;
  fileStore: FileStore;
  addressService?: string;
  /** The OpenID Connect issuers that tenants may use. */
  ssoIssuers?: string[];
  clock?: Clock;
}

export async function createApp({
  database,
  fileStore,
  addressService,
  ssoIssuers = [],
  clock = () => new Date(),
  ...options
}: AppOptions): Promise<FastifyInstance> {
  const directory = {
    tenantIdOfHost: tenant.tenantIdOfHost,
    publicTenant: tenant.findPublicTenant,
    asCaller: session.asCaller,
    actorOfKey: keys.actorOfKey,
    keyScopesOf: keys.scopesReaching,
  };

  const services = {
    database,
    directory,
    clock,
    addressService,
    ssoIssuers,
    files: fileStore,
    tokenSecret: await sharedSecret(database, 'access-token'),
    captchaSecret: await sharedSecret(database, 'captcha'),
  };

  return createServer(
    services,
    { routes: ROUTES, downloads: DOWNLOADS, signals: SIGNALS, frames: FRAMES },
    options,
  );
}

/** The background half of the server. Open it before serving: commands enqueue into its queues. */
export function openJobs(services: RunnerServices): Promise<Runner> {
  return openRunner({ jobs: JOBS, routines: ROUTINES }, services);
}
