import type { hoursApi } from '@contract/api/hours';
import type { InputOf } from '@contract/endpoint';
import { isEditable, toHours, toMinutes } from '@contract/rules/hours';

import { type Actor, type Person, requirePerson } from '../../actor';
import { lockPerson } from '../../db/locks';
import { requireRecord } from '../../db/records';
import type { Tx } from '../../db/tx';
import { conflict, forbidden, found, invalid } from '../../refusal';
import { selectSeatedActivities } from './queries';
import { checkEntry, lockEntries, nextRevision, recordHours } from './record';
import { hasPart } from './seats';

/** What a person claims, with an activity's fixed hours in place of their own figure. */
async function claimedWork(
  tx: Tx,
  person: Person,
  activityId: number,
  claim: { hours: number; activity_day: string },
) {
  const activity = await selectSeatedActivities(tx, person.id)
    .select(hasPart(tx, claim.activity_day).as('hadPartThatDay'))
    .where('activities.id', '=', activityId)
    .executeTakeFirst();

  if (!activity) {
    await requireRecord(tx, 'activities', activityId);
    throw forbidden('not_accepted');
  }

  if (!activity.hadPartThatDay) throw invalid({ activity_day: { code: 'not_a_shift_day' } });

  return {
    personId: person.id,
    activityId,
    activityStart: activity.starts_at,
    activity_day: claim.activity_day,
    hours: activity.estimated_minutes === null ? claim.hours : toHours(activity.estimated_minutes),
  };
}

export async function logHours(
  tx: Tx,
  actor: Actor,
  input: Omit<InputOf<typeof hoursApi.log>, 'user_id'>,
): Promise<number> {
  const { id } = await recordHours(tx, {
    ...(await claimedWork(tx, requirePerson(actor), input.activity_id, input)),
    source: 'manual',
    commentary: input.commentary,
    paidTime: input.paid_time,
    answers: (input.formsSend ?? []).map(({ id, value }) => ({ id, value: String(value) })),
  });

  return id;
}

async function lockEditableEntry(tx: Tx, person: Person, id: number) {
  await lockPerson(tx, person.id);
  const entry = found((await lockEntries(tx, [id]))[0]);

  if (entry.person_id !== person.id) throw forbidden('not_you');
  if (!isEditable(entry.state)) throw conflict('hours_locked');

  return entry;
}

export async function editHours(
  tx: Tx,
  actor: Actor,
  input: InputOf<typeof hoursApi.edit>,
): Promise<void> {
  const person = requirePerson(actor);
  const entry = await lockEditableEntry(tx, person, input.id);

  const work = await claimedWork(tx, person, entry.activity_id, input);
  await checkEntry(tx, work, entry.id);

  await tx.db
    .updateTable('hour_entries')
    .set({
      ...nextRevision,
      day: work.activity_day,
      minutes: toMinutes(work.hours),
      commentary: input.commentary,
      paid_time: input.paid_time,
      state: 'pending',
      reason: null,
    })
    .where('id', '=', entry.id)
    .execute();
}

export async function removeHours(tx: Tx, actor: Actor, { id }: { id: number }): Promise<void> {
  await lockEditableEntry(tx, requirePerson(actor), id);
  await tx.db.deleteFrom('hour_entries').where('id', '=', id).execute();
}
