import { ActivityStatus } from '@contract/rules/activities';
import { addDays } from '@contract/time';
import { fromWallClock } from '@contract/wall-clock';

import type { Person } from '../actor';
import type { Tx } from '../db/tx';
import { createActivity } from '../modules/activities';
import { apply, selectFamily } from '../modules/applications';
import { addChild } from '../modules/families';
import { PLACES } from './places';
import type { Stage } from './stage';
import { cycle, daysAgo } from './story';

const MINIMUM_AGE = 6;

const addChildAged = (tx: Tx, guardian: Person, name: string, age: number) =>
  addChild(tx, guardian, {
    name,
    surname: 'Demo',
    birthday: addDays(tx.today, -(age * 365 + 100)),
  });

/** A morning for families, tomorrow. The volunteer brings a relative and a child; the other is too young. */
export async function createFamilies({ tx, cast, activity: find }: Stage): Promise<void> {
  const tomorrow = addDays(tx.today, 1);
  const at = (time: string) => fromWallClock(tx.tenant.time_zone, `${tomorrow}T${time}`);
  const forest = await find('Mil árboles para el bosque');

  const activity = await createActivity(daysAgo(tx, 20), cast.captain, {
    title: 'Bombas de semillas en familia',
    short_description:
      'Amasamos barro con semillas de flores nativas y las sembramos junto al sendero. Para grandes y chicos.',
    description: forest.description,
    terms_and_conditions: forest.terms_and_conditions,
    cause_id: forest.cause?.id ?? null,
    locations: [PLACES.forest[tx.tenant.country]],
    status: ActivityStatus.open,
    acceptance: 'automatic',
    minimum_age: MINIMUM_AGE,
    quota: 30,
    deadline: tomorrow,
    activity_from: at('10:00'),
    activity_to: at('12:30'),
  });

  const book = (days: number, person: Person, familyIds: number[]) =>
    apply(daysAgo(tx, days), person, {
      activity_id: activity.id,
      postulation_reason: 'Queremos hacer algo juntos el fin de semana.',
      family_ids: familyIds,
      guardian_consent: true,
    });

  for (const [index, name] of ['Mateo', 'Renata'].entries()) {
    const guardian = cycle(cast.crowd, 12 + index);

    await book(9 - index, guardian, [await addChildAged(tx, guardian, name, 7 + index * 4)]);
  }

  await addChildAged(tx, cast.volunteer, 'Sofía', 9);
  const family = await selectFamily(tx, cast.volunteer.id, null).execute();
  await addChildAged(tx, cast.volunteer, 'Leo', MINIMUM_AGE - 2);

  await book(
    5,
    cast.volunteer,
    family.map(({ id }) => id),
  );
}
