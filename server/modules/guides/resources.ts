import type { adminGuidePartsApi } from '@contract/api/admin/guide-parts';
import type { InputOf } from '@contract/endpoint';
import { kindOfLink, linkKindOf } from '@contract/rules/guides';
import { markdownOrigins } from '@contract/rules/lesson-links';

import type { Actor } from '../../actor';
import type { Tx } from '../../db/tx';
import { found, invalid } from '../../refusal';
import { editGuide, releasingFiles } from './editing';
import { findPart, type InLesson, nextPlace } from './outline';
import { selectResources } from './queries';

export interface OfResource {
  id: number;
  resource_id: number;
}

/** Where a resource goes: after the others of a lesson, or in the place of the one named. */
export type Target = InLesson & { resource_id?: number };

interface Source {
  kind: 'video' | 'document';
  title: string;
  file: string | null;
  url: string | null;
}

export function findResource(tx: Tx, { id, resource_id }: OfResource) {
  return selectResources(tx, id)
    .selectAll('resources')
    .where('resources.id', '=', resource_id)
    .executeTakeFirst()
    .then(found);
}

/** A resource that is replaced keeps its id, and so who has completed it. Call it within `editGuide`. */
export async function putResource(
  tx: Tx,
  { id, lesson_id, resource_id }: Target,
  source: Source,
): Promise<number> {
  if (resource_id === undefined) {
    const { position } = await nextPlace(tx, id, 'resources', lesson_id);
    const added = await tx.db
      .insertInto('resources')
      .values({ ...source, lesson_id, position })
      .returning('id')
      .executeTakeFirstOrThrow();

    return added.id;
  }

  await findPart(tx, id, 'lessons', lesson_id);

  const { captions } = await findResource(tx, { id, resource_id });
  const takesCaptions = source.kind === 'video' && source.file !== null;

  await releasingFiles(tx, id, () =>
    tx.db
      .updateTable('resources')
      .set({ ...source, captions: takesCaptions ? captions : null })
      .where('id', '=', resource_id)
      .execute(),
  );

  return resource_id;
}

export function saveLink(
  tx: Tx,
  actor: Actor,
  { title, url, ...target }: InputOf<typeof adminGuidePartsApi.saveLink>,
): Promise<number> {
  return editGuide(tx, actor, { id: target.id, changes: 'resources' }, () => {
    const origins = markdownOrigins(tx.tenant);
    const link = linkKindOf(url, origins);

    if (!link)
      throw invalid({
        url: {
          code: origins.length > 0 ? 'link_unknown' : 'link_unknown_no_markdown',
          values: { origins: origins.join(', ') },
        },
      });

    return putResource(tx, target, {
      kind: kindOfLink(link),
      title,
      url: new URL(url).href,
      file: null,
    });
  });
}

export async function putCaptions(
  tx: Tx,
  { id, resource_id }: OfResource,
  captions: string | null,
): Promise<number> {
  await releasingFiles(tx, id, () =>
    tx.db.updateTable('resources').set({ captions }).where('id', '=', resource_id).execute(),
  );

  return resource_id;
}

export function removeCaptions(tx: Tx, actor: Actor, target: OfResource): Promise<number> {
  return editGuide(tx, actor, { id: target.id, changes: 'captions' }, async () => {
    const { captions } = await findResource(tx, target);

    await putCaptions(tx, target, null);

    return captions === null ? 0 : 1;
  });
}
