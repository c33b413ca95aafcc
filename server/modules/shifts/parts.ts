import { sql } from 'kysely';

import type { Activity } from '@contract/api/activities';
import { problem } from '@contract/problems';
import { ActivityStatus } from '@contract/rules/activities';
import { fullName } from '@contract/text';

import { type Actor, personIdOf } from '../../actor';
import { isAnyOf } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { conflict, found, foundAll, invalid } from '../../refusal';
import { loadActivity, lockManagedActivities } from '../activities';
import { isKnownTo } from '../organizations';
import { canHoldAccount, isActive } from '../people';
import { leadsNamed } from './events';

// What adding and changing shifts have in common.

export async function lockSchedule(tx: Tx, actor: Actor, activityId: number): Promise<Activity> {
  await lockManagedActivities(tx, actor, 'activities.manage', [activityId]);

  const activity = await loadActivity(tx, actor, activityId);
  if (activity.cancelled_at) throw conflict('activity_cancelled');
  if (activity.status === ActivityStatus.archived) throw conflict('activity_archived');

  return activity;
}

export function spanOf(times: { starts_at: string | Date; ends_at: string | Date }) {
  const span = { starts_at: new Date(times.starts_at), ends_at: new Date(times.ends_at) };
  if (span.ends_at <= span.starts_at) throw invalid({ ends_at: problem('ends_before_start') });

  return span;
}

export function checkLocation({ locations }: Activity, id: number | null | undefined): void {
  if (id) found(locations.find((place) => place.id === id));
}

/** Makes these people the leads of each slot. Whoever is one already may stay. */
export async function saveLeads(
  tx: Tx,
  actor: Actor,
  slotIds: number[],
  personIds: number[],
): Promise<void> {
  const isLead = sql<boolean>`id in (select person_id from slot_leads where slot_id = any(${slotIds}))`;

  const people = await tx.db
    .selectFrom('people')
    .select(['id', 'name', 'surname', isActive(tx).as('isActive'), isLead.as('isLead')])
    .where(isAnyOf('id', personIds))
    .where(canHoldAccount)
    .where((where) => where.or([isKnownTo(actor), isLead]))
    .execute();

  const inactive = foundAll(people, personIds).find((person) => !person.isActive);
  if (inactive) throw conflict('person_inactive', { name: fullName(inactive) });

  await tx.db.deleteFrom('slot_leads').where(isAnyOf('slot_id', slotIds)).execute();
  if (people.length === 0) return;

  await tx.db
    .insertInto('slot_leads')
    .values(slotIds.flatMap((slot_id) => people.map(({ id }) => ({ slot_id, person_id: id }))))
    .execute();

  await leadsNamed.emit(tx, {
    slotIds,
    personIds: people.flatMap((person) => (person.isLead ? [] : person.id)),
    byId: personIdOf(actor),
  });
}
