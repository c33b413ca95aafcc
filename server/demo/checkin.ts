import { ActivityStatus } from '@contract/rules/activities';
import { HOUR_MS, MINUTE_MS } from '@contract/time';
import { fromWallClock } from '@contract/wall-clock';

import { createTx, type Tx } from '../db/tx';
import { createActivity } from '../modules/activities';
import { apply } from '../modules/applications';
import { receiveMarks } from '../modules/checkin';
import { CAUSES } from './activities';
import { PLACES } from './places';
import type { Stage } from './stage';

const LENGTH_HOURS = 5;
const NOTICE_HOURS = 10 * 24;
const CROWD = 24;
const EARLY_BIRDS = 6;

/** The last whole hour, so that it is under way, and today, whenever the demo is seeded. */
function startOf({ now, today, tenant }: Tx): number {
  const midnight = Date.parse(fromWallClock(tenant.time_zone, `${today}T00:00`));

  return midnight + Math.floor((now.getTime() - midnight) / HOUR_MS) * HOUR_MS;
}

/** An activity of the captain's whose list is being taken. The volunteer has yet to show their pass. */
export async function createCheckin(stage: Stage): Promise<void> {
  const { tx, cast } = stage;
  const start = startOf(tx);
  const announced = createTx(tx.db, tx.tenant, new Date(start - NOTICE_HOURS * HOUR_MS));
  const crowd = cast.crowd.slice(0, CROWD);

  const cause = await tx.db
    .selectFrom('causes')
    .select('id')
    .where('title', '=', CAUSES.planting)
    .executeTakeFirstOrThrow();

  const activity = await createActivity(announced, cast.captain, {
    title: 'Plantación en la ladera',
    short_description:
      'Plantamos 600 árboles nativos para frenar la erosión. Arriba no hay señal: trae tu pase.',
    cause_id: cause.id,
    status: ActivityStatus.open,
    acceptance: 'automatic',
    automate_hours_calculation: true,
    quota: 40,
    locations: [PLACES.forest[tx.tenant.country]],
    deadline: tx.today,
    activity_from: new Date(start).toISOString(),
    activity_to: new Date(start + LENGTH_HOURS * HOUR_MS).toISOString(),
  });

  for (const person of [cast.volunteer, ...crowd])
    await apply(announced, person, {
      activity_id: activity.id,
      postulation_reason: 'Llevo mis guantes.',
    });

  const slot = await tx.db
    .selectFrom('slots')
    .select('id')
    .where('activity_id', '=', activity.id)
    .executeTakeFirstOrThrow();

  await receiveMarks(tx, cast.captain, {
    id: slot.id,
    marks: crowd.slice(0, EARLY_BIRDS).map(({ id }, index) => ({
      key: `demo-${id}`,
      kind: 'in',
      person_id: id,
      at: new Date(start + index * MINUTE_MS).toISOString(),
    })),
  });
}
