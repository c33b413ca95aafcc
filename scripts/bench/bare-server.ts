// The floor that the activity list is held against: Fastify, the product's own transaction and one
// indexed query. It has no session, validation, security headers, related rows, total or log.

import Fastify from 'fastify';
import { sql } from 'kysely';

import { PAGE_SIZES } from '@contract/replies';
import { CURRENT_STATUSES } from '@contract/rules/activities';
import { openDatabase, openEngine } from '@server/db/database';
import { readSettings } from '@server/settings';

async function serve(): Promise<void> {
  const settings = readSettings(process.env);
  const database = await openDatabase(await openEngine(settings));

  const page = sql`select * from activities where status = any(${CURRENT_STATUSES})
    order by starts_at, id limit ${sql.lit(PAGE_SIZES.cards)}`;

  const app = Fastify().get<{ Params: { tenant: string } }>('/:tenant', ({ params }) =>
    database.transact(Number(params.tenant), async (db) => ({
      data: (await page.execute(db)).rows,
    })),
  );

  console.log(`running at ${await app.listen({ host: settings.host, port: settings.port })}`);
}

void serve();
