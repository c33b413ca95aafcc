import type { Activity } from '@contract/api/activities';
import { ACTIVITY_PHOTO_FORMATS } from '@contract/api/admin/activities';

import type { Actor } from '../../actor';
import { isAnyOf } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { audit } from '../audit';
import { discardFiles, preparePhoto, storeFiles, type Storing } from '../files';
import { lockManagedActivities, requireManaged } from './access';
import { loadActivity } from './load';

/** In pixels: the page's cover and a card's, on a dense screen. */
const LARGE = { width: 1600, height: 1600, fit: 'inside', withoutEnlargement: true } as const;
const CARD = { width: 720, height: 360, fit: 'cover' } as const;

interface PhotoColumns {
  photo: string | null;
  thumbnail: string | null;
}

export const photoColumnsOf = ({ db }: Tx, id: number): Promise<PhotoColumns> =>
  db
    .selectFrom('activities')
    .select(['photo', 'thumbnail'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();

/** A duplicate shares the files of its original, so they go only with the last activity that shows them. */
export async function releasePhoto(tx: Tx, { photo, thumbnail }: PhotoColumns): Promise<void> {
  if (photo === null) return;

  // Two activities letting go at once would otherwise each count on the other. Lock order: activities, then files.
  await tx.db
    .selectFrom('files')
    .select('name')
    .where(isAnyOf('name', [photo]))
    .forNoKeyUpdate()
    .execute();

  const user = await tx.db
    .selectFrom('activities')
    .select('id')
    .where('photo', '=', photo)
    .executeTakeFirst();
  if (!user) await discardFiles(tx, [photo, thumbnail]);
}

async function replacePhoto(
  tx: Tx,
  actor: Actor,
  id: number,
  columns: PhotoColumns,
): Promise<Activity> {
  await lockManagedActivities(tx, actor, 'activities.manage', [id]);

  const replaced = await photoColumnsOf(tx, id);
  await tx.db.updateTable('activities').set(columns).where('id', '=', id).execute();
  await releasePhoto(tx, replaced);
  await audit(tx, actor, [
    { kind: 'activity.updated', subjectId: id, details: { fields: ['image'] } },
  ]);

  return loadActivity(tx, actor, id);
}

export async function setPhoto(
  call: Storing,
  { id, image }: { id: number; image: Blob },
): Promise<Activity> {
  // First, so that no picture is decoded for somebody who would be refused.
  await call.transact((tx) => requireManaged(tx, call.actor, 'activities.manage', [id]));

  const { photo, thumbnail } = await preparePhoto(image, {
    field: 'image',
    formats: ACTIVITY_PHOTO_FORMATS,
    resize: LARGE,
    thumbnail: CARD,
  });

  return storeFiles(call, [photo, thumbnail], async (tx, keep) => {
    const keeping = { purpose: 'activity', isPublic: true } as const;

    return replacePhoto(tx, call.actor, id, {
      photo: await keep(photo, keeping),
      thumbnail: await keep(thumbnail, keeping),
    });
  });
}

export const removePhoto = (tx: Tx, actor: Actor, { id }: { id: number }) =>
  replacePhoto(tx, actor, id, { photo: null, thumbnail: null });
