import { chownSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

import pg from 'pg';

import { freePort, LOOPBACK, until, type Yard } from './yard';

const DEBIAN_FOLDER = '/usr/lib/postgresql';

/** Debian keeps the server's programs off the `PATH`. */
function program(name: string): string {
  const versions = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER).map(Number) : [];

  return versions.length > 0
    ? join(DEBIAN_FOLDER, String(Math.max(...versions)), 'bin', name)
    : name;
}

/** PostgreSQL refuses to run as root. */
async function userFor(yard: Yard, folder: string) {
  if (process.getuid?.() !== 0) return {};

  const uid = Number(await yard.run('id', ['-u', 'postgres']));
  const gid = Number(await yard.run('id', ['-g', 'postgres']));
  chownSync(folder, uid, gid);

  return { uid, gid };
}

/** A cluster of the drill's own, whose database belongs to a user with no other right. */
export async function startPostgres(yard: Yard) {
  const folder = yard.folder();
  const port = await freePort();
  const options = { cwd: folder, ...(await userFor(yard, folder)) };

  async function asSuperuser(statement: string): Promise<true> {
    const client = new pg.Client({ host: LOOPBACK, port, user: 'postgres', database: 'postgres' });

    await client.connect();
    await client.query(statement).finally(() => client.end());

    return true;
  }

  async function start() {
    const settings = ['-D', folder, '-h', LOOPBACK, '-p', String(port), '-k', folder];
    const server = yard.start(program('postgres'), settings, options);

    yard.atEnd(() => server.stop('SIGQUIT'));
    await server.reaches('listening', () => server.output().includes('ready to accept'));
    await until('PostgreSQL', () => asSuperuser('select').catch(() => false));

    return server;
  }

  await yard.run(
    program('initdb'),
    ['-D', folder, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'],
    options,
  );

  let server = await start();
  await asSuperuser('create role tequio login');
  await asSuperuser('create database tequio owner tequio');

  return {
    url: `postgres://tequio@${LOOPBACK}:${port}/tequio`,
    /** `SIGINT` is a fast shutdown, and `SIGQUIT` is as good as a crash. */
    stop: (signal: 'SIGINT' | 'SIGQUIT') => server.stop(signal),
    start: async () => void (server = await start()),
  };
}
