import { LIVE_STATES, toMinutes } from '@contract/rules/hours';
import { creditedHours } from '@contract/rules/outcomes';

import { type Actor, personIdOf } from '../../actor';
import type { Tx } from '../../db/tx';
import { audit } from '../audit';
import { creditAttendance, type Credits, entriesFor, type Stay } from './credit';
import { hoursReviewed } from './events';
import { nextRevision, workProblems } from './record';

async function wasCorrectedByHand({ db }: Tx, entryId: number): Promise<boolean> {
  const correction = await db
    .selectFrom('hour_corrections')
    .select('id')
    .where('entry_id', '=', entryId)
    .executeTakeFirst();

  return correction !== undefined;
}

async function settleStay(tx: Tx, actor: Actor, stay: Stay): Promise<Credits['notes']> {
  const hours = creditedHours(stay);
  if (hours === null) return [];

  const entries = (await entriesFor(tx, stay).execute()).filter(({ slot_id }) => slot_id !== null);

  // A slot without a length earns nothing until someone leaves it.
  if (entries.length === 0) return (await creditAttendance(tx, actor, [stay])).notes;

  const entry = entries.find(
    ({ source, state }) => source === 'attendance' && LIVE_STATES.includes(state),
  );

  const minutes = toMinutes(hours);
  if (!entry || entry.minutes === minutes || (await wasCorrectedByHand(tx, entry.id))) return [];

  const work = { personId: stay.person_id, activityStart: null, hours, activity_day: entry.day };
  if ((await workProblems(tx, work, entry.id)).hours) return [{ ...stay, note: 'day_full' }];

  const isOwn = stay.person_id === personIdOf(actor);

  await tx.db
    .updateTable('hour_entries')
    .set({
      ...nextRevision,
      minutes,
      state: isOwn ? 'pending' : 'validated',
      validator_id: isOwn ? null : personIdOf(actor),
    })
    .where('id', '=', entry.id)
    .execute();

  await audit(tx, actor, [
    { kind: 'hours.corrected', subjectId: entry.id, details: { from: entry.minutes, to: minutes } },
  ]);

  if (isOwn) return [{ ...stay, note: 'own_attendance' }];

  // They heard of these hours on arriving, unless those were left pending.
  if (entry.state === 'pending')
    await hoursReviewed.emit(tx, { verdict: 'validated', entries: [entry] });

  return [];
}

/**
 * Makes each person's one entry for a slot agree with when they came and left. What a manager corrected,
 * rejected or voided stays as they left it. The caller holds the locks of the activity and of the people.
 */
export async function settleStays(tx: Tx, actor: Actor, stays: Stay[]): Promise<Credits['notes']> {
  const notes: Credits['notes'] = [];

  for (const stay of stays) notes.push(...(await settleStay(tx, actor, stay)));

  return notes;
}
