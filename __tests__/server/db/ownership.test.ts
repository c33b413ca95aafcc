import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';

const MODULES = join(__dirname, '..', '..', '..', 'server', 'modules');

// Kysely's builders, raw statements, and the editor of ordered rows.
const WRITES =
  /(?:insertInto|updateTable|deleteFrom)\('(\w+)|(?:insert into|delete from) (\w+)|update (\w+)\s+set|saveInOrder\(\s*tx,\s*'(\w+)/g;

/** The modules that name each table in a statement that changes it. */
function writersByTable() {
  const writers = {};

  for (const file of readdirSync(MODULES, { recursive: true })) {
    if (!file.endsWith('.ts')) continue;

    for (const [, ...names] of readFileSync(join(MODULES, file), 'utf8').matchAll(WRITES)) {
      const table = names.find(Boolean);

      writers[table] = [...new Set([...(writers[table] ?? []), file.split(sep)[0]])];
    }
  }

  return writers;
}

test('each table is written by one module', () => {
  const writers = writersByTable();

  expect(writers).toMatchObject({ people: ['people'], bookings: ['applications'] });
  expect(Object.entries(writers).filter(([, modules]) => modules.length > 1)).toEqual([]);
});
