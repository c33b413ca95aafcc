import type { adminResultsApi } from '@contract/api/admin/results';
import type { InputOf } from '@contract/endpoint';
import { ActivityStatus, CURRENT_STATUSES } from '@contract/rules/activities';

import type { Actor } from '../../actor';
import type { Tx } from '../../db/tx';
import { conflict } from '../../refusal';
import { loadActivity, lockManagedActivities, updateActivity } from '../activities';
import { audit } from '../audit';
import { discardFiles } from '../files';
import { requireHeld } from '../hours';
import { findResult } from './queries';

export const recordChange = (tx: Tx, actor: Actor, activityId: number, fields: string[]) =>
  audit(tx, actor, [{ kind: 'activity.closedOut', subjectId: activityId, details: { fields } }]);

export async function closeOutActivity(
  tx: Tx,
  actor: Actor,
  { id, ...changes }: InputOf<typeof adminResultsApi.save>,
): Promise<void> {
  const { outputs, ...figures } = changes;

  await lockManagedActivities(tx, actor, 'activities.manage', [id]);
  const activity = await loadActivity(tx, actor, id);

  requireHeld(tx, activity);
  if (activity.status === ActivityStatus.draft) throw conflict('never_published');

  const result = await tx.db
    .insertInto('activity_results')
    .values({ ...figures, activity_id: id, closed_at: tx.now })
    .onConflict((clash) =>
      clash.constraint('one_close_out').doUpdateSet({ ...figures, activity_id: id }),
    )
    .returning('id')
    .executeTakeFirstOrThrow();

  if (outputs)
    await tx.db.deleteFrom('result_outputs').where('result_id', '=', result.id).execute();
  if (outputs?.length) {
    await tx.db
      .insertInto('result_outputs')
      .values(outputs.map((output) => ({ ...output, result_id: result.id })))
      .execute();
  }

  if (CURRENT_STATUSES.includes(activity.status))
    await updateActivity(tx, actor, { id, status: ActivityStatus.finished });

  await recordChange(tx, actor, id, Object.keys(changes));
}

/** Returns whether there were any. The caller holds the activity's lock. */
export async function deleteResults(tx: Tx, activityId: number): Promise<boolean> {
  const result = await findResult(tx, activityId);
  if (!result) return false;

  const photos = await tx.db
    .deleteFrom('result_photos')
    .where('result_id', '=', result.id)
    .returning(['image', 'thumbnail'])
    .execute();

  await discardFiles(
    tx,
    photos.flatMap(({ image, thumbnail }) => [image, thumbnail]),
  );
  await tx.db.deleteFrom('activity_results').where('id', '=', result.id).execute();

  return true;
}

export async function removeResults(tx: Tx, actor: Actor, { id }: { id: number }): Promise<number> {
  await lockManagedActivities(tx, actor, 'activities.manage', [id]);
  if (!(await deleteResults(tx, id))) return 0;

  await recordChange(tx, actor, id, ['removed']);

  return 1;
}
