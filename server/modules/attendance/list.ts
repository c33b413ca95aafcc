import { sql } from 'kysely';

import type { adminAttendanceApi } from '@contract/api/admin/attendance';
import type { InputOf } from '@contract/endpoint';
import { PAGE_SIZES } from '@contract/replies';
import { toHours } from '@contract/rules/hours';

import type { Actor } from '../../actor';
import { ordering, paginate, presentPage } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { requireManaged } from '../activities';
import { minutesIn } from '../applications';
import { selectBookedSeats } from '../hours';
import { matchesPerson } from '../people';
import { findSlot } from './slots';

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
