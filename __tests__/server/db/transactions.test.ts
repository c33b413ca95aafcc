import { sql } from 'kysely';

import { openDatabase, ownerOf } from '@server/db/database';
import { takeTurns } from '@server/db/turns';

import { useApp } from '../../support/server';

const app = useApp({ altersTables: true });

const addCause = (db) =>
  db.insertInto('causes').values({ title: 'Agua', cover: 'river' }).execute();

test('a transaction that throws leaves nothing behind', async () => {
  const tenant = await app.tenant();

  await expect(
    tenant.transact(({ db }) => addCause(db).then(() => Promise.reject(new Error('Stop')))),
  ).rejects.toThrow('Stop');

  expect(await tenant.rows('causes')).toEqual([]);
});

test('a transaction that swallowed a failed statement does not pass for committed', async () => {
  const tenant = await app.tenant();

  const work = tenant.transact(async ({ db }) => {
    await addCause(db);
    await addCause(db).catch(() => undefined);
  });

  await expect(work).rejects.toThrow('Nothing was committed');
});

test('a repeated query is prepared, and recovers when its table gains a column', async () => {
  const owner = ownerOf(app.engine);
  await sql`create table growing as select 1 as id`.execute(owner);

  await owner.connection().execute(async (db) => {
    const read = () => db.selectFrom('growing').selectAll().where('id', '=', 1).execute();

    for (let count = 0; count < 10; count += 1) await read();
    const prepared =
      await sql`select name from pg_prepared_statements where statement like '%"growing"%'`.execute(
        db,
      );
    expect(prepared.rows).toHaveLength(1);

    await sql`alter table growing add column added integer`.execute(db);

    await expect(read()).rejects.toThrow('cached plan');
    expect(await read()).toEqual([{ id: 1, added: null }]);
  });
});

test('a database that a later version migrated is refused in a sentence', async () => {
  const owner = ownerOf(app.engine);
  await sql`insert into kysely_migration values ('999-later', '2100-01-01T00:00:00.000Z')`.execute(
    owner,
  );

  await expect(openDatabase(app.engine)).rejects.toThrow('migrated by another version of Tequio');
});

test('the embedded connection is lent in order of arrival, and a long wait ends in 503', async () => {
  const awaitTurn = takeTurns(50);
  const order = [];

  await Promise.all(
    [1, 2, 3].map((caller) => awaitTurn().then((endTurn) => (order.push(caller), endTurn()))),
  );
  expect(order).toEqual([1, 2, 3]);

  await awaitTurn();
  await expect(awaitTurn()).rejects.toMatchObject({ status: 503, reason: { code: 'busy' } });
});
