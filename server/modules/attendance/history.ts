import type { Mark } from '@contract/rules/marks';

import { isAnyOf } from '../../db/lists';
import type { Tx } from '../../db/tx';

/** The marks of some people in a slot, by person, in the order in which they arrived. */
export async function loadHistories({ db }: Tx, slotId: number, personIds: number[]) {
  const rows = await db
    .selectFrom('attendance_marks')
    .select(['person_id', 'kind', 'marked_at'])
    .where('slot_id', '=', slotId)
    .where(isAnyOf('person_id', personIds))
    .orderBy('id')
    .execute();

  const histories = new Map<number, Mark[]>();

  for (const { person_id, kind, marked_at } of rows) {
    const earlier = histories.get(person_id) ?? [];

    histories.set(person_id, [...earlier, { kind, at: marked_at.toISOString() }]);
  }

  return histories;
}

export const lastMarkedAt = (history: Mark[]) =>
  history
    .map(({ at }) => at)
    .sort()
    .at(-1) ?? null;

/** Whom the marks with these keys were about, of those that a slot has received. */
export async function loadMarkedByKey({ db }: Tx, slotId: number, keys: string[]) {
  const rows = await db
    .selectFrom('attendance_marks')
    .select(['key', 'person_id'])
    .where('slot_id', '=', slotId)
    .where(isAnyOf('key', keys))
    .execute();

  return new Map(rows.map(({ key, person_id }) => [key, person_id]));
}

export interface NewMark extends Mark {
  personId: number;
  key?: string;
}

export async function addToHistories({ db }: Tx, slotId: number, marks: NewMark[]): Promise<void> {
  const rows = marks.map(({ personId, kind, at, key }) => ({
    slot_id: slotId,
    person_id: personId,
    kind,
    marked_at: new Date(at),
    key,
  }));

  await db.insertInto('attendance_marks').values(rows).execute();
}
