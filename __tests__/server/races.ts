import { sql } from 'kysely';

async function holdsUpAnother({ db }) {
  const { rows } = await sql`
    select from pg_locks where not granted and pg_backend_pid() = any(pg_blocking_pids(pid))`.execute(
    db,
  );

  return rows.length > 0;
}

/** Sends a request after a change is made, and commits the change once the request waits for it or has ended. */
export async function sentDuring(tenant, change, send) {
  let reply;
  let hasEnded = false;

  await tenant.transact(async (tx) => {
    await change(tx);
    reply = send().finally(() => (hasEnded = true));

    // On the embedded engine it waits for the one connection.
    while (process.env.TEST_DATABASE_URL && !hasEnded && !(await holdsUpAnother(tx)));
  });

  return (await reply).outcome;
}
