import { sql } from 'kysely';

import { ActivityStatus } from '@contract/rules/activities';
import { SYSTEM } from '@server/actor';
import type { Tx } from '@server/db/tx';
import { createActivity } from '@server/modules/activities';

const PEOPLE = 20_000;
const ACTIVITIES = 200;

export const ENTRIES = process.env.DATABASE_URL ? 1_000_000 : 100_000;

// Before the demo's own history begins, so that a query may look at these hours alone.
export const YEAR = { from: '2020-01-01', to: '2020-12-31' };

/** Each person has hours in ten activities, all within one year. */
export async function fillHistory(tx: Tx): Promise<void> {
  const activityIds: number[] = [];

  while (activityIds.length < ACTIVITIES) {
    const plan = {
      title: `Serie ${activityIds.length}`,
      short_description: 'Archivo.',
      continuous_activity: true,
      status: ActivityStatus.archived,
    };

    activityIds.push((await createActivity(tx, SYSTEM, plan)).id);
  }

  await sql`
    with hired as (
      insert into people (name, surname, sort_name, role, kind, area, first_active_day, created_at)
      select 'Persona', 'Número ' || n, 'persona', 'user', 'employee', 'Área ' || n % 25, '2015-01-01', now()
      from generate_series(1, ${PEOPLE}::integer) as n returning id, area)
    insert into hour_entries (person_id, activity_id, day, minutes, commentary, paid_time, answers, source,
      state, area, region, company, person_kind, created_at)
    select id, (${activityIds}::integer[])[1 + (id + n % 10) % ${ACTIVITIES}], ${YEAR.from}::date + (id + n * 7) % 366 as day,
      30 + n % 8 * 15, '', n % 3 = 0, '[]', 'import', 'validated', area, '', '', 'employee', now()
    from hired, generate_series(1, ${ENTRIES / PEOPLE}::integer) as n order by day`.execute(tx.db);
}
