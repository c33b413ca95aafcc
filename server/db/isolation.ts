import { type Kysely, sql } from 'kysely';

import type { Tables } from './tables';

/** The only tables without row-level security: they are read before a tenant is known. */
export const EXEMPT_TABLES = [
  'tenants',
  'tenant_hosts',
  'secrets',
  'kysely_migration',
  'kysely_migration_lock',
];

const BOUND_ROLE = 'tequio_app';

/**
 * The role that transactions run as. Forced row-level security binds an ordinary owner, who needs
 * none. A superuser bypasses it, and so steps down to a role made for that.
 */
export async function bindRole(owner: Kysely<Tables>): Promise<string> {
  const { rows } = await sql<{ schema: string }>`
    select current_schema() as schema from pg_roles
    where rolname = current_user and (rolsuper or rolbypassrls)`.execute(owner);

  const [bypassing] = rows;
  if (!bypassing) return 'none';

  const role = sql.id(BOUND_ROLE);
  const schema = sql.id(bypassing.schema);

  await sql`
    select pg_advisory_xact_lock(hashtext(${sql.lit(BOUND_ROLE)}));
    do $$ begin create role ${role} nologin; exception when duplicate_object then null; end $$;
    grant usage on schema ${schema} to ${role};
    grant select, insert, update, delete on all tables in schema ${schema} to ${role}`.execute(
    owner,
  );

  return BOUND_ROLE;
}
