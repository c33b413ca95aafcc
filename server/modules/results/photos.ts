import type { adminResultsApi } from '@contract/api/admin/results';
import type { InputOf } from '@contract/endpoint';
import { PHOTO_FORMATS } from '@contract/rules/images';
import { RESULT_LIMITS } from '@contract/rules/outcomes';

import type { Actor } from '../../actor';
import { countRows } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { conflict, found } from '../../refusal';
import { lockManagedActivities } from '../activities';
import { discardFiles, preparePhoto, storeFiles, type Storing } from '../files';
import { recordChange } from './close-out';
import { findResult } from './queries';

type Api = typeof adminResultsApi;

const FULL = { width: 1600, height: 1600, fit: 'inside', withoutEnlargement: true } as const;
const THUMBNAIL = { width: 480, height: 360, fit: 'cover' } as const;

/** The results that can take one more photo. */
async function lockAlbum(tx: Tx, actor: Actor, activityId: number): Promise<number> {
  await lockManagedActivities(tx, actor, 'activities.manage', [activityId]);

  const result = await findResult(tx, activityId);
  if (!result) throw conflict('not_closed_out');

  const count = await countRows(
    tx.db.selectFrom('result_photos').where('result_id', '=', result.id),
  );
  if (count >= RESULT_LIMITS.photos)
    throw conflict('too_many_result_photos', { max: RESULT_LIMITS.photos });

  return result.id;
}

export async function addResultPhoto(
  call: Storing,
  { id, image, caption }: InputOf<Api['addPhoto']>,
): Promise<void> {
  // Asked beforehand too, so that no picture is redrawn only to be refused.
  await call.transact((tx) => lockAlbum(tx, call.actor, id));

  const { photo, thumbnail } = await preparePhoto(image, {
    field: 'image',
    formats: PHOTO_FORMATS,
    resize: FULL,
    thumbnail: THUMBNAIL,
  });

  await storeFiles(call, [photo, thumbnail], async (tx, keep) => {
    const keeping = { purpose: 'result', isPublic: true } as const;

    await tx.db
      .insertInto('result_photos')
      .values({
        result_id: await lockAlbum(tx, call.actor, id),
        image: await keep(photo, keeping),
        thumbnail: await keep(thumbnail, keeping),
        caption,
      })
      .execute();

    await recordChange(tx, call.actor, id, ['photos']);
  });
}

/** Takes the lock of a photo's activity, and records that its photos change. */
async function beginPhotoChange(tx: Tx, actor: Actor, id: number) {
  const photo = await tx.db
    .selectFrom('result_photos')
    .innerJoin('activity_results', 'activity_results.id', 'result_photos.result_id')
    .select(['activity_id', 'image', 'thumbnail'])
    .where('result_photos.id', '=', id)
    .executeTakeFirst()
    .then(found);

  await lockManagedActivities(tx, actor, 'activities.manage', [photo.activity_id]);
  await recordChange(tx, actor, photo.activity_id, ['photos']);

  return photo;
}

export async function editPhoto(
  tx: Tx,
  actor: Actor,
  { id, caption }: InputOf<Api['editPhoto']>,
): Promise<void> {
  await beginPhotoChange(tx, actor, id);
  await tx.db.updateTable('result_photos').set({ caption }).where('id', '=', id).execute();
}

export async function removePhoto(tx: Tx, actor: Actor, { id }: { id: number }): Promise<void> {
  const { image, thumbnail } = await beginPhotoChange(tx, actor, id);

  await tx.db.deleteFrom('result_photos').where('id', '=', id).execute();
  await discardFiles(tx, [image, thumbnail]);
}
