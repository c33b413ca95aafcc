import type { familiesApi } from '@contract/api/families';
import type { InputOf } from '@contract/endpoint';
import {
  isEnrolled,
  openingRefusal,
  statusAfterWithdrawing,
  withdrawRefusal,
} from '@contract/rules/applications';
import { fullName } from '@contract/text';

import { type Actor, requirePerson } from '../../actor';
import { isAnyOf } from '../../db/lists';
import { holdPeople } from '../../db/locks';
import type { Tx } from '../../db/tx';
import { conflict, found } from '../../refusal';
import {
  bookingsMoved,
  companionsOf,
  joinParty,
  lockAsOwn,
  moveApplications,
  selectFamily,
} from '../applications';

type Api = typeof familiesApi;

/** Adds family to a party later, for as long as the activity takes applications. */
export async function bringFamily(
  tx: Tx,
  actor: Actor,
  { activity_id, ...choice }: InputOf<Api['bring']>,
): Promise<number> {
  const { id: personId } = requirePerson(actor);

  await holdPeople(tx, choice.family_ids);
  const activity = await lockAsOwn(tx, actor, activity_id);
  const companions = await companionsOf(tx, personId, activity, choice);

  const { activity_user_id: id, activity_user_status: status } = activity;
  if (id === null || status === null || !isEnrolled(status)) throw conflict('not_enrolled');

  const refusal = openingRefusal(activity, tx.today);
  if (refusal) throw conflict(refusal);

  await joinParty(tx, activity, { id, status, personId }, companions);

  return companions.length;
}

export async function takeOut(tx: Tx, actor: Actor, input: InputOf<Api['takeOut']>): Promise<void> {
  const { id: personId } = requirePerson(actor);
  const activity = await lockAsOwn(tx, actor, input.activity_id);

  const member = found(
    await selectFamily(tx, personId, activity.id)
      .where('people.id', '=', input.member_id)
      .executeTakeFirst(),
  );

  // A relative who applied by themselves is nobody's to take out.
  if (member.application_id === null || member.booked_with === null || !isEnrolled(member.status))
    throw conflict('not_in_party', { name: fullName(member) });

  const refusal = withdrawRefusal({ ...activity, activity_user_status: member.status });
  if (refusal) throw conflict(refusal);

  await moveApplications(tx, {
    ids: [member.application_id],
    status: statusAfterWithdrawing(member.status),
    cause: 'withdrawn',
    byId: personId,
  });
}

/** Whichever way someone books a child by hand, it is refused unless the guardian is there as well. */
export const keepChildrenAccompanied = bookingsMoved.subscriber(async (tx, { cause, moves }) => {
  const ids = moves.flatMap(({ id, to }) => (to === 'released' ? [] : id));
  if (ids.length === 0 || !['added', 'decided', 'picked'].includes(cause)) return;

  const alone = await tx.db
    .selectFrom('bookings')
    .innerJoin('applications', 'applications.id', 'bookings.application_id')
    .innerJoin('people', 'people.id', 'applications.person_id')
    .leftJoin('bookings as guardian', (join) =>
      join
        .onRef('guardian.application_id', '=', 'applications.booked_with')
        .onRef('guardian.slot_id', '=', 'bookings.slot_id')
        .on('guardian.state', '!=', 'released'),
    )
    .select(['name', 'surname'])
    .where(isAnyOf('bookings.id', ids))
    .where('people.kind', '=', 'child')
    .where((where) =>
      where.or([
        where('guardian.id', 'is', null),
        where('bookings.state', '=', 'seated').and('guardian.state', '!=', 'seated'),
      ]),
    )
    .executeTakeFirst();

  if (alone) throw conflict('child_needs_guardian', { name: fullName(alone) });
});
