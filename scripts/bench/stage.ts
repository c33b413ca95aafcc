import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, cpSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

import { packagePath } from '@server/paths';

import { createScratchSchema } from '../scratch-schema';

const POLL_MS = 20;

/** Where a server keeps its data, as the settings that say so. */
export interface Storage {
  DATA_DIR: string;
  DATABASE_URL: string;
}

export interface Server {
  url: string;
  pid: number | undefined;
  stop(): Promise<void>;
}

/** What a scenario runs on. Whatever it makes here is removed when it ends. */
export class Stage {
  private readonly cleanups: (() => unknown)[] = [];
  private cleared: Promise<void> | undefined;

  constructor(private readonly databaseUrl: string | undefined) {}

  get isOnPostgres(): boolean {
    return this.databaseUrl !== undefined;
  }

  atEnd(cleanup: () => unknown): void {
    this.cleanups.push(cleanup);
  }

  folder(): string {
    const folder = mkdtempSync(join(tmpdir(), 'tequio-bench-'));
    this.cleanups.push(() => rmSync(folder, { recursive: true, force: true }));

    return folder;
  }

  async emptyStorage(): Promise<Storage> {
    const schema = this.databaseUrl ? await createScratchSchema(this.databaseUrl) : undefined;
    if (schema) this.cleanups.push(schema.drop);

    return { DATA_DIR: this.folder(), DATABASE_URL: schema?.url ?? '' };
  }

  /** The same data for a second server. An embedded database admits one process, so it gets a copy. */
  twinOf(storage: Storage): Storage {
    const twin = { ...storage, DATA_DIR: this.folder() };
    cpSync(storage.DATA_DIR, twin.DATA_DIR, { recursive: true });

    return twin;
  }

  /** Runs Node until it prints its address. It logs to a file, so that reading costs this process nothing. */
  async startServer(nodeArguments: string[], storage: Storage): Promise<Server> {
    const logFile = join(this.folder(), 'log');
    const log = openSync(logFile, 'w');

    const child = spawn(process.execPath, nodeArguments, {
      env: { ...storage, HOST: '127.0.0.1', PORT: '0', LOG_LEVEL: 'info' },
      stdio: ['ignore', log, log],
    });
    closeSync(log);

    const exited = once(child, 'exit');

    async function stop(): Promise<void> {
      child.kill();
      await exited;
    }

    this.cleanups.push(stop);

    while (child.exitCode === null && child.signalCode === null) {
      const url = /running at (\S+)\n/.exec(readFileSync(logFile, 'utf8'))?.[1];
      if (url) return { url, pid: child.pid, stop };

      await sleep(POLL_MS);
    }

    throw new Error(`The server did not start:\n${readFileSync(logFile, 'utf8')}`);
  }

  startDemo(storage: Storage): Promise<Server> {
    return this.startServer([packagePath('bin', 'tequio.js'), 'demo'], storage);
  }

  clear(): Promise<void> {
    this.cleared ??= (async () => {
      for (const cleanup of this.cleanups.toReversed()) await cleanup();
    })();

    return this.cleared;
  }
}

export function withStage<Result>(
  databaseUrl: string | undefined,
  work: (stage: Stage) => Promise<Result>,
): Promise<Result> {
  const stage = new Stage(databaseUrl);

  // An interrupted run would otherwise leave its servers running and its schema in the database.
  const interrupt = () => void stage.clear().finally(() => process.exit(1));
  process.on('SIGINT', interrupt).on('SIGTERM', interrupt);

  return work(stage).finally(async () => {
    await stage.clear();
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
  });
}
