import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { type IncomingMessage, request } from 'node:http';
import { join } from 'node:path';
import { Readable, type Writable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';

import { openDatabase, openEngine } from '../db/database';
import type { Engine } from '../db/engine';
import { FolderInUse } from '../db/folder-lock';
import { openFiles } from '../files/open';
import type { Settings } from '../settings';
import { errorCodeOf, StartError } from '../start-error';
import { type ControlAddress, EXIT_CODE_HEADER, LOOPBACK, readAddress } from './address';
import type { Task } from './task';

/** How long a server may take to start, or another command to finish. */
const PATIENCE_MS = 60_000;
const RETRY_MS = 250;

interface Errand<Options> {
  task: Task<Options>;
  options: Options;
  input?: Readable;
  output: Writable;
}

async function runHere<Options>(
  settings: Settings,
  engine: Engine,
  errand: Errand<Options>,
): Promise<number> {
  const { task, options, input = Readable.from([]) } = errand;

  try {
    const { signal } = new AbortController();
    const { exitCode, output } = await task.run(
      {
        engine,
        openDatabase: () => openDatabase(engine),
        openFiles: () => openFiles(settings),
        clock: () => new Date(),
        input,
        signal,
      },
      options,
    );

    await pipeline(output, errand.output, { end: false });

    return exitCode;
  } finally {
    await engine.close();
  }
}

async function askServer<Options>(
  { port, key }: ControlAddress,
  { task, options, input = Readable.from([]), output }: Errand<Options>,
): Promise<number> {
  const asking = request({
    host: LOOPBACK,
    port,
    method: 'POST',
    path: `/${task.name}?${new URLSearchParams({ options: JSON.stringify(options) })}`,
    headers: { authorization: key },
    agent: false,
  });

  try {
    input.pipe(asking);
    const [reply]: IncomingMessage[] = await once(asking, 'response');
    if (reply?.statusCode !== 200) throw new StartError(await text(reply ?? Readable.from([])));

    await pipeline(reply, output, { end: false });

    return Number(reply.headers[EXIT_CODE_HEADER]);
  } catch (error) {
    if (error instanceof StartError) throw error;

    throw new StartError(
      `The server stopped answering (${errorCodeOf(error)}): see its log, and run this again.`,
    );
  }
}

/** Runs a task wherever the database can be reached, and returns its exit code. */
export async function runTask<Options>(
  settings: Settings,
  errand: Errand<Options>,
): Promise<number> {
  const { databaseUrl, dataDir } = settings;
  const deadline = Date.now() + PATIENCE_MS;

  if (!errand.task.makesDatabase && !databaseUrl && !existsSync(join(dataDir, 'lock')))
    throw new StartError(`There is no database in ${dataDir}: set DATA_DIR or DATABASE_URL.`);

  while (true) {
    const engine = await openEngine(settings).catch((error) =>
      error instanceof FolderInUse && Date.now() < deadline ? undefined : Promise.reject(error),
    );
    if (engine) return runHere(settings, engine, errand);

    const address = readAddress(dataDir);
    if (address) return askServer(address, errand);

    await sleep(RETRY_MS);
  }
}
