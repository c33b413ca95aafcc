import type { BannerDraft } from '@contract/api/admin/content';
import { BANNER_FORMATS, BANNER_SIZE } from '@contract/rules/discovery';

import type { Tx } from '../../db/tx';
import { found } from '../../refusal';
import { type Content, discardFiles, prepareImage, storeFiles, type Storing } from '../files';
import { saveItem } from './lists';

type Draft = BannerDraft & { id?: number };

export async function discardImageOf(tx: Tx, bannerId: number): Promise<void> {
  const { image } = await tx.db
    .selectFrom('banners')
    .select('image')
    .where('id', '=', bannerId)
    .executeTakeFirstOrThrow();

  await discardFiles(tx, [image]);
}

/** Saves a banner whose picture is ready. Only one that exists may come without. */
export function storeBanner(
  call: Storing,
  { id, title, redirect }: Draft,
  picture?: Content,
): Promise<number> {
  return storeFiles(call, picture ? [picture] : [], async (tx, keep) => {
    const image = picture && (await keep(picture, { purpose: 'banner', isPublic: true }));

    return saveItem(
      tx,
      call.actor,
      'banners',
      { id, title },
      {
        insert: (position) =>
          tx.db
            .insertInto('banners')
            .values({ position, title, redirect: redirect ?? '', image: found(image) })
            .returning('id')
            .executeTakeFirstOrThrow(),

        async update(before) {
          if (image) await discardImageOf(tx, before.id);

          await tx.db
            .updateTable('banners')
            .set({ title, redirect, image })
            .where('id', '=', before.id)
            .execute();
        },
      },
    );
  });
}

export async function saveBanner(
  call: Storing,
  { image, ...draft }: Draft & { image?: Blob },
): Promise<number> {
  const picture =
    image &&
    (await prepareImage(image, {
      field: 'image',
      formats: BANNER_FORMATS,
      resize: { ...BANNER_SIZE, fit: 'cover' },
      output: 'webp',
    }));

  return storeBanner(call, draft, picture);
}
