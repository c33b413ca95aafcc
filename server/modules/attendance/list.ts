import { sql } from 'kysely';

import type { adminAttendanceApi } from '@contract/api/admin/attendance';
import type { InputOf } from '@contract/endpoint';
import { PAGE_SIZES } from '@contract/replies';
import { toHours } from '@contract/rules/hours';

import type { Actor } from '../../actor';
import { ordering, paginate, presentPage } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { found } from '../../refusal';
import { requireManaged } from '../activities';
import { minutesIn } from '../applications';
import { selectBookedSeats } from '../hours';
import { matchesPerson } from '../people';

function findSlot({ db, now }: Tx, activityId: number, slotId: number | undefined) {
  return db
    .selectFrom('slots')
    .select('id')
    .where((where) => where.and({ activity_id: activityId, id: slotId }))
    .orderBy(sql`cancelled_at is not null`)
    .orderBy(sql`case when starts_at <= ${now} then starts_at end desc nulls last`)
    .orderBy('starts_at')
    .orderBy('id')
    .executeTakeFirst()
    .then(found);
}

export async function listAttendees(
  tx: Tx,
  actor: Actor,
  input: InputOf<typeof adminAttendanceApi.list>,
) {
  await requireManaged(tx, actor, 'attendance.take', [input.id]);

  const slot = await findSlot(tx, input.id, input.slot_id);
  const mark = input['filter[attendance]'];

  const query = selectBookedSeats(tx)
    .select([
      'people.area',
      minutesIn('validated').as('validated'),
      minutesIn('pending').as('pending'),
    ])
    .where('slots.id', '=', slot.id)
    .where(mark ? sql<boolean>`coalesce(bookings.attendance, 'unmarked') = ${mark}` : sql.lit(true))
    .where(matchesPerson('people.id', input['filter[search]'] ?? ''))
    .orderBy(ordering({ name: 'people.sort_name' }, input.sort ?? 'name', 'applications.id'));

  return presentPage(await paginate(query, input, PAGE_SIZES.rows), (row) => ({
    ...row,
    user_id: row.person_id,
    validated_hours: toHours(row.validated),
    pending_hours: toHours(row.pending),
  }));
}
