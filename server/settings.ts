import { resolve } from 'node:path';

import { StartError } from './start-error';

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'];

export interface Settings {
  port: number;
  host: string;
  dataDir: string;
  databaseUrl: string | undefined;
  logLevel: string;
}

/** The settings in the environment, checked. An empty variable counts as absent. */
export function readSettings(env: NodeJS.ProcessEnv): Settings {
  const port = env.PORT || '3000';
  const databaseUrl = env.DATABASE_URL || undefined;
  const logLevel = env.LOG_LEVEL || 'info';

  if (!/^\d{1,5}$/.test(port) || Number(port) > 65_535) {
    throw new StartError(`Set PORT to a number up to 65535: it is "${port}".`);
  }

  if (databaseUrl && !(/^postgres(ql)?:\/\//.test(databaseUrl) && URL.canParse(databaseUrl))) {
    throw new StartError(
      'Set DATABASE_URL in the form postgres://user:password@host:5432/database, or unset it to use the embedded database.',
    );
  }

  if (!LOG_LEVELS.includes(logLevel)) {
    throw new StartError(`Set LOG_LEVEL to one of ${LOG_LEVELS.join(', ')}: it is "${logLevel}".`);
  }

  return {
    port: Number(port),
    host: env.HOST || '127.0.0.1',
    dataDir: resolve(env.DATA_DIR || 'data'),
    databaseUrl,
    logLevel,
  };
}
