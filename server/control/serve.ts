import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';

import type { FastifyBaseLogger } from 'fastify';

import type { Database } from '../db/database';
import type { Engine } from '../db/engine';
import { digest, randomToken } from '../db/secrets';
import type { FileStore } from '../files/store';
import { errorCodeOf, StartError } from '../start-error';
import { EXIT_CODE_HEADER, LOOPBACK, publishAddress, withdrawAddress } from './address';
import type { Task } from './task';

const STALLED_MS = 60_000;

/** The command went away, which is no fault of the server's. */
const isAbandoned = (error: Error) =>
  error.name === 'AbortError' ||
  ['ECONNRESET', 'ERR_STREAM_PREMATURE_CLOSE'].includes(errorCodeOf(error) ?? '');

interface Host {
  dataDir: string;
  engine: Engine;
  database: Database;
  files: FileStore;
  log: FastifyBaseLogger;
}

/**
 * The embedded database admits one process, so its server runs the tasks of commands for them.
 * It listens on a loopback port of its own, which no proxy exposes. Returns what stops it.
 */
export async function serveTasks(tasks: Task[], { dataDir, engine, database, files, log }: Host) {
  const key = randomToken();

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (digest(request.headers.authorization ?? '') !== digest(key))
      return void response.writeHead(401).end('The server did not accept the key.');

    const { pathname, searchParams } = new URL(request.url ?? '', `http://${LOOPBACK}`);
    const task = tasks.find(({ name }) => `/${name}` === pathname);
    if (!task) throw new StartError('The server is of another version: restart it.');

    const gone = new AbortController();
    response.on('close', () => gone.abort());

    const options = task.options.validateSync(JSON.parse(searchParams.get('options') ?? '{}'));
    const { exitCode, output } = await task.run(
      {
        engine,
        openDatabase: async () => database,
        openFiles: async () => files,
        clock: () => new Date(),
        input: request,
        signal: gone.signal,
      },
      options,
    );

    // A command that stops reading would otherwise hold the database for as long as it likes.
    response.setTimeout(STALLED_MS, () => response.destroy());

    await pipeline(output, response.writeHead(200, { [EXIT_CODE_HEADER]: exitCode }));
  }

  const server = createServer((request, response) => {
    answer(request, response).catch((error) => {
      const isForOperator = error instanceof StartError;

      // Once the output has begun, the log is the only place left for a reason.
      if (!isAbandoned(error) && (!isForOperator || response.headersSent))
        log.error({ err: error }, 'task failed');

      if (response.headersSent) response.destroy();
      else
        response
          .writeHead(500)
          .end(isForOperator ? error.message : 'It failed: see the server’s log.');
    });
  });

  await once(server.listen(0, LOOPBACK), 'listening');

  const address = server.address();
  if (typeof address === 'object' && address) publishAddress(dataDir, { port: address.port, key });

  return async (): Promise<void> => {
    withdrawAddress(dataDir);
    await once(server.close(), 'close');
  };
}
