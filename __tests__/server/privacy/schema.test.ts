import { sql } from 'kysely';

import { MODULES_BY_NAME } from '@server/app';
import MODULE_ORDER from '@server/modules/order.json';
import { mentionColumns, tableRules } from '@server/modules/privacy/rules';

import { useApp } from '../../support/server';

const app = useApp();

const read = (query) => app.database.transact(null, async (db) => (await query.execute(db)).rows);

/** Tables with a key to a person, or to an application or an entry of hours, which are a person's. */
const tablesAboutPeople = async () =>
  (
    await read(sql`
      select distinct relname from pg_constraint join pg_class on pg_class.oid = conrelid
      where confrelid in ('people'::regclass, 'applications'::regclass, 'hour_entries'::regclass)`)
  ).map(({ relname }) => relname);

test('the app assembles every module in order, which erasure relies on', () => {
  expect(Object.keys(MODULES_BY_NAME)).toEqual(MODULE_ORDER);
});

test('every table that refers to people has one export and erasure rule', async () => {
  const ruled = tableRules().map(([table]) => table);
  const tables = await tablesAboutPeople();

  expect(tables).toEqual(expect.arrayContaining(['sessions', 'audit_log', 'contracts']));
  expect(tables.filter((table) => !ruled.includes(table))).toEqual([]);
  expect(ruled).toEqual([...new Set(ruled)]);
});

// Codes, hashes, addresses and the names of files, in whichever table.
const NOT_TYPED =
  /\.(kind|state|role|type|section|purpose|method|source|locale|language|topic|code|color|cover|file|captions|image|photo|thumbnail|logo|signature|link|redirect|destination|fingerprint|(\w+_)?(key|hash|url|type|id)|url_donar)$/;

// What reports group by, short names in catalogues, and rows about one other person.
const LEFT_ALONE =
  /^(people|person_words|past_postings|registrations|addresses|causes|skills|companies|tags|custom_filters|filter_values|import_headings|tenants|tenant_hosts|secrets|kysely_\w+|routine_runs|files|hour_rates)\./;

const NAMELESS = [
  'activities.acceptance',
  'activities.modality',
  'activities.participants',
  'activities.seated',
  'api_keys.ending',
  'authenticators.secret',
  'sso_attempts.nonce',
  'sso_attempts.verifier',
  'sso_connections.client_secret',
  'sso_connections.hosted_domain',
  'sso_connections.issuer',
  'sso_connections.label',
  'sso_identities.subject',
  'applications.pending_confirmation',
  'audit_log.details',
  'bookings.attendance',
  'hour_entries.area',
  'hour_entries.company',
  'hour_entries.person_kind',
  'hour_entries.region',
  'imports.choices',
  'imports.counts',
  'imports.layout',
  'import_rows.outcome',
  'notifications.counts',
  'organizations.email',
  'organizations.phone',
  'organizations.website',
  'profiles.gender',
  'profiles.marital_status',
  'signatories.position',
];

test('every column of typed text is searched for an erased person’s name', async () => {
  const searched = mentionColumns().flatMap(([table, columns]) =>
    columns.map((column) => `${table}.${column}`),
  );

  const columns = await read(sql`
    select table_name || '.' || column_name as name from information_schema.columns
    where table_schema = current_schema() and data_type in ('text', 'json', 'jsonb')`);

  const unsearched = columns
    .map(({ name }) => name)
    .filter((name) => !searched.includes(name) && !NOT_TYPED.test(name) && !LEFT_ALONE.test(name));

  expect(unsearched.sort()).toEqual(NAMELESS.toSorted());
});
