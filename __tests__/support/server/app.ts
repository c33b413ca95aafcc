import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import type { FastifyInstance } from 'fastify';

import { WEB_CLIENT } from '@contract/endpoint';
import type { TenantSettings } from '@contract/tenant-settings';
import { createApp, openJobs } from '@server/app';
import { type Database, openDatabase } from '@server/db/database';
import type { Engine } from '@server/db/engine';
import { localFiles } from '@server/files/local';
import type { Runner } from '@server/jobs/runner';
import type { Mailer, Message } from '@server/mail/mailer';

import { Client } from './client';
import { NOW, TestClock } from './clock';
import { openTestEngine } from './engine';
import { createTestTenant } from './tenant';

interface TestOptions {
  /** Says that a test changes the schema, so the next file must not inherit it. */
  altersTables?: boolean;
  addressService?: string;
  /** Without one, mail is kept for `deliverMail`. */
  mailer?: Mailer;
}

/** The real server on a real database, with a clock, a log and a query count that tests can reach. */
export class TestApp {
  engine: Engine;
  database: Database;
  server: FastifyInstance;

  jobs: Runner;
  filesDir: string;

  constructor(private readonly options: TestOptions = {}) {}

  readonly clock = new TestClock();
  /** The operator's list. A test adds the providers that it starts. */
  readonly ssoIssuers: string[] = [];
  /** The lines logged during this test. */
  logs: string[] = [];

  private closers: (() => Promise<unknown>)[] = [];
  private outbox: Message[] = [];
  private statements: string[] | undefined;
  private tokens = new Map<number, Promise<string>>();

  async start() {
    this.engine = await openTestEngine({ keepsTables: !this.options.altersTables });
    this.database = await openDatabase(
      this.engine,
      ({ query }) => void this.statements?.push(query.sql),
    );

    this.filesDir = mkdtempSync(join(tmpdir(), 'tequio-files-'));

    this.server = await createApp({
      fileStore: localFiles(this.filesDir),
      addressService: this.options.addressService,
      ssoIssuers: this.ssoIssuers,
      database: this.database,
      clock: this.clock.now,
      log: { level: 'debug', stream: { write: (line) => this.logs.push(line) } },
      site: { client: { entryFiles: ['main.js'] } },
    });

    this.jobs = await openJobs({
      engine: this.engine,
      database: this.database,
      clock: this.clock.now,
      log: this.server.log,
      files: localFiles(this.filesDir),
      mailer: this.options.mailer ?? { send: async (message) => void this.outbox.push(message) },
    });
  }

  /** What the demo's seeding needs. */
  get seeding() {
    return { database: this.database, files: localFiles(this.filesDir), log: this.server.log };
  }

  /** For what a test opened on this database, which has to close before it does. */
  beforeStop(close: () => Promise<unknown>) {
    this.closers.push(close);
  }

  async stop() {
    for (const close of this.closers) await close();
    await this.server?.close();
    await this.jobs?.stop();
    await this.engine?.close();
    if (this.filesDir) rmSync(this.filesDir, { recursive: true });
  }

  /** Runs the jobs that are due, and returns the mail sent since the last time. */
  async deliverMail() {
    await this.jobs.runDue();

    return this.outbox.splice(0);
  }

  /** A new, empty tenant. Giving each test its own is what keeps tests apart. */
  tenant(settings: Partial<TenantSettings> = {}) {
    return createTestTenant(this, settings);
  }

  /** A browser that names no tenant. */
  client() {
    return new Client(this, {});
  }

  /** An access token that is valid wherever the clock stands. */
  accessToken() {
    const time = this.clock.now().getTime();

    const token =
      this.tokens.get(time) ??
      this.server
        .inject({ method: 'POST', url: '/oauth/token', payload: WEB_CLIENT })
        .then((response) => response.json().access_token);
    this.tokens.set(time, token);

    return token;
  }

  /** The SQL statements that run during some work, `begin` and `commit` included. */
  async statementsOf(work: () => Promise<unknown>) {
    const statements: string[] = [];

    this.statements = statements;
    await work().finally(() => (this.statements = undefined));

    return statements;
  }
}

/** One app for a test file. Its clock and its log start afresh for each test. */
export function useApp(options?: TestOptions) {
  const app = new TestApp(options);

  beforeAll(() => app.start());
  afterAll(() => app.stop());

  afterEach(() => {
    app.clock.set(NOW);
    app.logs = [];
  });

  return app;
}
