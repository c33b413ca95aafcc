// Embedded databases that outlive a test file. Starting one and warming its WebAssembly takes longer
// than most files' tests do, so this module is loaded outside Jest's sandbox, once for each worker.

const fs = require('node:fs');
const path = require('node:path');

const { PGlite } = require('@electric-sql/pglite');

const { dependencies } = require('../../../package.json');

const BLANK = path.join(
  __dirname,
  `../../../node_modules/.cache/tequio/pglite-${dependencies['@electric-sql/pglite']}.tar`,
);

const idle = [];

/** A blank database takes seconds to make, so the first is kept for later runs to copy. */
async function openBlank() {
  if (fs.existsSync(BLANK))
    return PGlite.create({ loadDataDir: new Blob([fs.readFileSync(BLANK)]) });

  const pglite = await PGlite.create();
  const dump = await pglite.dumpDataDir('none');
  const unfinished = `${BLANK}.${process.pid}`;

  fs.mkdirSync(path.dirname(BLANK), { recursive: true });
  fs.writeFileSync(unfinished, Buffer.from(await dump.arrayBuffer()));
  fs.renameSync(unfinished, BLANK);

  return pglite;
}

const DROP_TABLES = 'drop schema if exists public, public_jobs cascade; create schema public';

// As a replica, so that neither foreign keys nor the audit trail's seal object.
const EMPTY_TABLES = `
  set session_replication_role = replica;
  do $$ declare name text; begin
    for name in select format('%I.%I', schemaname, tablename) from pg_tables
      where (schemaname = 'public' and tablename not like 'kysely%')
        or (schemaname = 'public_jobs' and tablename in ('job', 'archive'))
    loop execute 'delete from ' || name; end loop;
  end $$;
  select setval(oid, 1, false) from pg_class where relkind = 'S' and relnamespace = 'public'::regnamespace;
  reset session_replication_role`;

/**
 * An empty database, which is the caller's alone until they close it. One who `keepsTables` promises not
 * to alter them, and is spared the migrations if an earlier file has run them.
 */
module.exports = async ({ keepsTables }) => {
  const pglite = idle.pop() ?? (await openBlank());
  if (!keepsTables) await pglite.exec(DROP_TABLES);

  // Closing erases it and gives it back. Should erasing fail, nobody gets it again.
  pglite.close = async () => {
    await pglite.exec('discard all');
    await pglite.exec(keepsTables ? EMPTY_TABLES : DROP_TABLES);

    // PostgreSQL's idle timer would keep the worker from ending.
    pglite.Module._clear_setitimer();
    idle.push(pglite);
  };

  return pglite;
};
