import { once } from 'node:events';
import { createServer } from 'node:net';

import type { FastifyInstance } from 'fastify';

import type { Settings } from '../settings';
import { errorCodeOf, StartError } from '../start-error';

const GRACE_MS = 20_000;
const IDLE_CHECK_MS = 100;

function explain(error: unknown, { port, host }: Settings): unknown {
  switch (errorCodeOf(error)) {
    case 'EADDRINUSE':
      return new StartError(
        `Port ${port} is in use: stop what is using it, or set PORT to another.`,
      );
    case 'EACCES':
      return new StartError(`This user may not open port ${port}: set PORT to 1024 or above.`);
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return new StartError(`${host} is not an address of this machine: correct HOST.`);
    default:
      return error;
  }
}

export async function checkPortIsFree(settings: Settings): Promise<void> {
  const probe = createServer((socket) => socket.destroy()).listen(settings.port, settings.host);

  try {
    await once(probe, 'listening');
  } catch (error) {
    throw explain(error, settings);
  }

  await once(probe.close(), 'close');
}

/** Starts listening, and returns the port, which the system chooses when `PORT` is 0. */
export async function listen(app: FastifyInstance, settings: Settings): Promise<number> {
  try {
    await app.listen({ port: settings.port, host: settings.host });
  } catch (error) {
    throw explain(error, settings);
  }

  const address = app.server.address();

  return typeof address === 'object' && address !== null ? address.port : settings.port;
}

/** Takes no more connections, and lets the requests under way finish, within reason. */
export async function stopListening(app: FastifyInstance): Promise<void> {
  // A connection that was busy when closing began would be kept alive after its reply.
  const idle = setInterval(() => app.server.closeIdleConnections(), IDLE_CHECK_MS);
  const late = setTimeout(() => app.server.closeAllConnections(), GRACE_MS);

  await app.close().finally(() => {
    clearInterval(idle);
    clearTimeout(late);
  });
}
