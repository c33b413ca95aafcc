import { randomBytes } from 'node:crypto';

import pg from 'pg';

async function run(databaseUrl: string, statement: string): Promise<void> {
  const client = new pg.Client(databaseUrl);

  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** An empty schema for a test or a benchmark, and a URL that sees nothing else. Any owner can make one. */
export async function createScratchSchema(databaseUrl: string) {
  const name = `scratch_${randomBytes(8).toString('hex')}`;
  await run(databaseUrl, `create schema ${name}`);

  const url = new URL(databaseUrl);
  url.searchParams.set('options', `-c search_path=${name}`);

  // The job queue makes a schema of its own beside this one.
  const drop = () => run(databaseUrl, `drop schema if exists ${name}, ${name}_jobs cascade`);

  return { url: url.href, drop };
}
