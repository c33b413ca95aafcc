import type { Activity } from '@contract/api/activities';
import { ACTIVITY_LIMITS, ActivityStatus, planProblems } from '@contract/rules/activities';
import { cutTo } from '@contract/text';

import type { Actor } from '../../actor';
import { isAnyOf } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { conflict } from '../../refusal';
import { wordsFor } from '../../words';
import { audit } from '../audit';
import { lockManagedActivities } from './access';
import { activityChanged, activityDeleting } from './events';
import { loadActivity } from './load';
import { photoColumnsOf, releasePhoto } from './photos';
import { planOf } from './plan';
import { presentActivity } from './presenters';
import { checkPublishing } from './publishing';
import { selectActivities } from './queries';
import { insertActivity } from './save';
import { copySlots } from './slots';
import { statusColumns } from './status';

export async function setActivitiesStatus(
  tx: Tx,
  actor: Actor,
  { ids, status }: { ids: number[]; status: ActivityStatus },
): Promise<number> {
  await lockManagedActivities(tx, actor, 'activities.manage', ids);

  const rows = await selectActivities(tx, null)
    .where(isAnyOf('activities.id', ids))
    .where('activities.status', '!=', status)
    .execute();

  for (const row of rows) {
    const before = presentActivity(tx, row);
    await checkPublishing(tx, actor, before, { ...planOf(before), status });

    const isIncomplete = Object.keys(planProblems({ ...before, status })).length > 0;
    if (isIncomplete) throw conflict('activity_incomplete', { title: row.title });

    const columns = statusColumns(tx, before, before.status, status);
    await tx.db.updateTable('activities').set(columns).where('id', '=', row.id).execute();
    await activityChanged.emit(tx, { before, after: { ...before, ...columns } });
  }

  await audit(
    tx,
    actor,
    rows.map(({ id }) => ({
      kind: 'activity.updated',
      subjectId: id,
      details: { fields: ['status'], status },
    })),
  );

  return rows.length;
}

export async function duplicateActivity(
  tx: Tx,
  actor: Actor,
  { id }: { id: number },
): Promise<Activity> {
  // Locked, so that its photo is not discarded before the copy points to it.
  await lockManagedActivities(tx, actor, 'activities.manage', [id]);

  const original = await loadActivity(tx, actor, id);
  const copyTitle = wordsFor(tx.locale, 'activities')('copyOf', { title: original.title });
  const title = cutTo(ACTIVITY_LIMITS.title, copyTitle);

  const copyId = await insertActivity(tx, actor, {
    ...planOf(original),
    title,
    status: ActivityStatus.draft,
  });
  await tx.db
    .updateTable('activities')
    .set(await photoColumnsOf(tx, id))
    .where('id', '=', copyId)
    .execute();
  if (original.slot_summary) await copySlots(tx, original, await loadActivity(tx, actor, copyId));

  await audit(tx, actor, [
    { kind: 'activity.duplicated', subjectId: copyId, details: { from: id } },
  ]);

  return loadActivity(tx, actor, copyId);
}

export async function deleteActivity(tx: Tx, actor: Actor, { id }: { id: number }): Promise<void> {
  await lockManagedActivities(tx, actor, 'activities.manage', [id]);

  const application = await tx.db
    .selectFrom('applications')
    .select('id')
    .where('activity_id', '=', id)
    .limit(1)
    .executeTakeFirst();

  if (application) throw conflict('activity_has_history');

  const photo = await photoColumnsOf(tx, id);

  await activityDeleting.emit(tx, { id });
  await tx.db.deleteFrom('activities').where('id', '=', id).execute();
  await releasePhoto(tx, photo);
  await audit(tx, actor, [{ kind: 'activity.deleted', subjectId: id }]);
}
