import { sql } from 'kysely';

import { ownerOf } from '@server/db/database';
import { EXEMPT_TABLES } from '@server/db/isolation';

import { useApp } from '../../support/server';

const app = useApp({ altersTables: true });

const rowsOf = async (query) => (await query.execute(ownerOf(app.engine))).rows;

const inOwnSchema = sql`(select oid from pg_namespace where nspname = current_schema())`;

/** The tables that lack forced row-level security, or have any policy but the tenant's. */
async function unguardedTables() {
  const rows = await rowsOf(sql`
    select relname as name from pg_class
    where relnamespace = ${inOwnSchema} and relkind in ('r', 'p', 'v', 'm') and not (
      relrowsecurity and relforcerowsecurity and coalesce((
        select bool_and(polcmd = '*' and polwithcheck is null
          and pg_get_expr(polqual, polrelid) like '(tenant_id = %tequio.tenant%')
        from pg_policy where polrelid = pg_class.oid), false))`);

  return rows.map(({ name }) => name).filter((name) => !EXEMPT_TABLES.includes(name));
}

async function busyTenant() {
  const tenant = await app.tenant();
  const [volunteer, admin] = [await tenant.member(), await tenant.person('admin')];
  const activity = await tenant.activity({}, admin);

  await tenant.seat(volunteer, activity);
  await tenant.hours(volunteer, activity, { validatedBy: admin });

  return { tenant, volunteer, activity };
}

test('every table outside EXEMPT_TABLES has forced row-level security', async () => {
  expect(await unguardedTables()).toEqual([]);
});

test('a table without it would be noticed', async () => {
  await rowsOf(sql`create table forgotten (tenant_id integer)`);
  const unguarded = await unguardedTables();
  await rowsOf(sql`drop table forgotten`);

  expect(unguarded).toEqual(['forgotten']);
});

test('every foreign key is deferrable, and one between tenant tables carries the tenant', async () => {
  const keys = await rowsOf(sql`
    select confrelid::regclass::text as target, conrelid::regclass || ' ' || pg_get_constraintdef(oid) as definition
    from pg_constraint where contype = 'f' and connamespace = ${inOwnSchema}`);

  const carriesTenant = ({ target, definition }) =>
    EXEMPT_TABLES.includes(target) ||
    /KEY \(tenant_id, .+ REFERENCES \w+\(tenant_id, /.test(definition);

  expect(keys.length).toBeGreaterThan(0);
  expect(keys.filter(({ definition }) => !/(?<!NOT) DEFERRABLE/.test(definition))).toEqual([]);
  expect(keys.filter((key) => !carriesTenant(key))).toEqual([]);
});

test('a query that forgets its tenant sees no row of any table', async () => {
  const { tenant } = await busyTenant();
  const tables = await rowsOf(
    sql`select tablename as name from pg_tables where schemaname = current_schema()`,
  );

  expect(await tenant.rows('hour_entries')).toHaveLength(1);

  for (const { name } of tables.filter(({ name }) => !EXEMPT_TABLES.includes(name))) {
    const rows = await app.database.transact(null, (db) =>
      db.selectFrom(name).selectAll().execute(),
    );

    expect({ name, rows }).toEqual({ name, rows: [] });
  }
});

test('a statement without a condition changes only its own tenant', async () => {
  const [one, other] = [await busyTenant(), await busyTenant()];

  await one.tenant.transact(({ db }) =>
    db.updateTable('activities').set({ title: 'Cambiada' }).execute(),
  );

  expect(await one.tenant.rows('activities')).toMatchObject([{ title: 'Cambiada' }]);
  expect(await other.tenant.rows('activities')).toMatchObject([{ title: other.activity.title }]);
});

test('a row can neither be written into another tenant nor point into one', async () => {
  const [one, other] = [await busyTenant(), await busyTenant()];
  const insert = (row) =>
    one.tenant.transact(({ db }) => db.insertInto('activity_organisers').values(row).execute());

  await expect(
    insert({
      tenant_id: other.tenant.id,
      person_id: other.volunteer.id,
      activity_id: other.activity.id,
    }),
  ).rejects.toThrow('row-level security');
  await expect(
    insert({ person_id: one.volunteer.id, activity_id: other.activity.id }),
  ).rejects.toThrow('foreign key');
});

test('calls at once from two tenants never get each other’s rows, prepared or not', async () => {
  const both = [await busyTenant(), await busyTenant()];
  const callers = Array.from({ length: 60 }, (_, index) => both[index % 2]);

  const replies = await Promise.all(callers.map(({ volunteer }) => volunteer.get('activity')));

  expect(replies.map(({ data }) => data.map(({ id }) => id))).toEqual(
    callers.map(({ activity }) => [activity.id]),
  );
});
