import type { Activity } from '@contract/api/activities';
import type { adminActivitiesApi } from '@contract/api/admin/activities';
import type { InputOf } from '@contract/endpoint';
import { problem } from '@contract/problems';
import { ActivityStatus, isStanding } from '@contract/rules/activities';

import { type Actor, personIdOf } from '../../actor';
import { isAnyOf } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { conflict, invalid } from '../../refusal';
import { audit } from '../audit';
import { lockManagedActivities } from './access';
import { activityChanged } from './events';
import { loadActivity } from './load';
import { moveSlots } from './slots';

type Api = typeof adminActivitiesApi;

/** Hours say that it did take place, so they have to be dealt with first. */
async function lockDisruptable(tx: Tx, actor: Actor, id: number): Promise<Activity> {
  await lockManagedActivities(tx, actor, 'activities.manage', [id]);

  const activity = await loadActivity(tx, actor, id);
  if (!isStanding(activity)) throw conflict('activity_not_published');

  const entry = await tx.db
    .selectFrom('hour_entries')
    .select('id')
    .where('activity_id', '=', id)
    .where(isAnyOf('state', ['pending', 'validated']))
    .limit(1)
    .executeTakeFirst();

  if (entry) throw conflict('activity_has_hours');

  return activity;
}

async function announce(
  tx: Tx,
  actor: Actor,
  before: Activity,
  kind: 'postponed' | 'cancelled',
  text: string,
) {
  const after = await loadActivity(tx, actor, before.id);

  await activityChanged.emit(tx, {
    before,
    after,
    notice: { kind, text, authorId: personIdOf(actor) },
  });
  await audit(tx, actor, [{ kind: `activity.${kind}`, subjectId: before.id }]);

  return loadActivity(tx, actor, before.id);
}

export async function cancelActivity(
  tx: Tx,
  actor: Actor,
  { id, message }: InputOf<Api['cancel']>,
): Promise<Activity> {
  const before = await lockDisruptable(tx, actor, id);

  await tx.db
    .updateTable('activities')
    .set({
      status: ActivityStatus.finished,
      follows_dates: false,
      cancelled_at: tx.now,
      cancellation_message: message,
    })
    .where('id', '=', id)
    .execute();

  return announce(tx, actor, before, 'cancelled', message);
}

async function moveOnlySlot(tx: Tx, activity: Activity, from: string, to: string | undefined) {
  if (!to) throw invalid({ activity_to: problem('required') });
  if (Date.parse(to) <= Date.parse(from))
    throw invalid({ activity_to: problem('ends_before_start') });

  const span = { starts_at: new Date(from), ends_at: new Date(to) };

  await tx.db.updateTable('activities').set(span).where('id', '=', activity.id).execute();
  await tx.db.updateTable('slots').set(span).where('activity_id', '=', activity.id).execute();
}

export async function postponeActivity(
  tx: Tx,
  actor: Actor,
  { id, message = '', ...dates }: InputOf<Api['postpone']>,
): Promise<Activity> {
  const before = await lockDisruptable(tx, actor, id);
  const { activity_from: from, activity_to: to, deadline } = dates;

  if (new Date(from) <= tx.now) throw invalid({ activity_from: problem('must_be_future') });

  await tx.db
    .updateTable('activities')
    .set({ deadline, status: ActivityStatus.open, follows_dates: true })
    .where('id', '=', id)
    .execute();

  await (before.slot_summary ? moveSlots(tx, id, from) : moveOnlySlot(tx, before, from, to));

  return announce(tx, actor, before, 'postponed', message);
}
