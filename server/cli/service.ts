import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

import type { FastifyInstance } from 'fastify';

import { createApp, openJobs } from '../app';
import { serveTasks } from '../control/serve';
import { type Database, openDatabase, openEngine } from '../db/database';
import type { Engine } from '../db/engine';
import { openFiles } from '../files/open';
import type { FileStore } from '../files/store';
import { checkPortIsFree, listen, stopListening } from '../http/listen';
import type { Site } from '../http/site';
import type { Runner } from '../jobs/runner';
import { folderMailer } from '../mail/folder';
import { smtpMailer } from '../mail/smtp';
import type { Settings } from '../settings';
import { TASKS } from './tasks';

interface Parts {
  app: FastifyInstance;
  database: Database;
  files: FileStore;
  mailFolder: string;
}

/** Where the demo and the real thing differ. */
interface Plan {
  site: Site;
  /** Sees the database before it is migrated, and may refuse it. */
  admit(engine: Engine): Promise<void>;
  beforeListening?(parts: Parts): Promise<void>;
  beforeJobs?(parts: Parts, port: number): Promise<void>;
}

function originOf(host: string, port: number): string {
  if (['0.0.0.0', '::', '::1'].includes(host)) return `http://localhost:${port}`;

  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}

/** Starts the whole server: HTTP, sockets, jobs and the tasks of commands. */
export async function startService(settings: Settings, plan: Plan) {
  const { dataDir, smtpUrl } = settings;

  // Asked first, so that nobody sits through migrations or seeding to learn it.
  await checkPortIsFree(settings);
  const files = await openFiles(settings);
  const engine = await openEngine(settings);
  const draining = new AbortController();
  let jobs: Runner | undefined;

  try {
    await plan.admit(engine);
    const database = await openDatabase(engine);

    const app = await createApp({
      database,
      fileStore: files,
      addressService: settings.photonUrl,
      ssoIssuers: settings.ssoIssuers,
      trustedProxies: settings.trustedProxies,
      metricsToken: settings.metricsToken,
      draining: draining.signal,
      log: { level: settings.logLevel },
      site: plan.site,
    });

    const { log } = app;
    const parts = { app, database, files, mailFolder: join(dataDir, 'mail') };
    const mailer = smtpUrl
      ? smtpMailer(smtpUrl, settings.mailFrom)
      : folderMailer(parts.mailFolder);

    jobs = await openJobs({ engine, database, mailer, files, log, clock: () => new Date() });
    await plan.beforeListening?.(parts);

    const port = await listen(app, settings);
    await plan.beforeJobs?.(parts, port);
    jobs.start();

    const stopTasks = settings.databaseUrl
      ? undefined
      : await serveTasks(TASKS, { dataDir, engine, database, files, log });

    async function stop(): Promise<void> {
      // It goes on serving until the load balancer has seen that it is not ready.
      draining.abort();
      await sleep(settings.drainSeconds * 1000);

      await Promise.all([stopListening(app), stopTasks?.(), jobs?.stop()]);
      await database.close();
    }

    return { port, originAt: (shown: number) => originOf(settings.host, shown), stop };
  } catch (error) {
    await jobs?.stop();
    await engine.close();
    throw error;
  }
}
