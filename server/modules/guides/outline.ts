import { sql } from 'kysely';

import type { adminGuidePartsApi } from '@contract/api/admin/guide-parts';
import type { InputOf } from '@contract/endpoint';
import { problem } from '@contract/problems';
import { MAX_PARTS, type Part } from '@contract/rules/guides';

import type { Actor } from '../../actor';
import type { Tx } from '../../db/tx';
import { conflict, found, invalid } from '../../refusal';
import { sanitizeRichText } from '../../rich-text';
import { editGuide, releasingFiles } from './editing';
import { selectChapters, selectLessons, selectResources } from './queries';

type Input<Name extends keyof typeof adminGuidePartsApi> = InputOf<
  (typeof adminGuidePartsApi)[Name]
>;

const PARENTS = {
  topics: { column: 'guide_id', part: undefined },
  chapters: { column: 'topic_id', part: 'topics' },
  lessons: { column: 'chapter_id', part: 'chapters' },
  resources: { column: 'lesson_id', part: 'lessons' },
} as const;

export interface InLesson {
  id: number;
  lesson_id: number;
}

interface Place {
  id: number;
  parent: number;
  position: number;
}

/** Where each part of one kind stands in a guide, in order. */
async function placesOf(tx: Tx, guideId: number, part: Part): Promise<Place[]> {
  const places = await {
    topics: tx.db
      .selectFrom('topics')
      .select(['id', 'guide_id as parent', 'position'])
      .where('guide_id', '=', guideId),
    chapters: selectChapters(tx, guideId).select([
      'chapters.id',
      'topic_id as parent',
      'chapters.position',
    ]),
    lessons: selectLessons(tx, guideId).select([
      'lessons.id',
      'chapter_id as parent',
      'lessons.position',
    ]),
    resources: selectResources(tx, guideId).select([
      'resources.id',
      'lesson_id as parent',
      'resources.position',
    ]),
  }[part].execute();

  return places.sort((one, other) => one.position - other.position);
}

/** A part of another guide is not found, whoever may edit that one. */
export async function findPart(
  tx: Tx,
  guideId: number,
  part: Part,
  partId: number,
): Promise<Place> {
  return found((await placesOf(tx, guideId, part)).find(({ id }) => id === partId));
}

async function parentOf(
  tx: Tx,
  guideId: number,
  part: Part,
  parentId: number | undefined,
): Promise<number> {
  const parentPart = PARENTS[part].part;

  if (parentPart === undefined) return guideId;
  if (parentId === undefined) throw invalid({ parent_id: problem('required') });

  return (await findPart(tx, guideId, parentPart, parentId)).id;
}

function requireRoom(part: Part, others: Place[], parent: number): void {
  const counted = part === 'resources' ? others.filter((place) => place.parent === parent) : others;

  if (counted.length >= MAX_PARTS[part])
    throw conflict(`too_many_${part}`, { max: MAX_PARTS[part] });
}

/** The place after the last under a parent, if there is room for one more. */
export async function nextPlace(tx: Tx, guideId: number, part: Part, parentId: number | undefined) {
  const parent = await parentOf(tx, guideId, part, parentId);
  const places = await placesOf(tx, guideId, part);

  requireRoom(part, places, parent);

  return {
    parent,
    position: (places.findLast((place) => place.parent === parent)?.position ?? -1) + 1,
  };
}

export function addPart(
  tx: Tx,
  actor: Actor,
  { id, part, parent_id, title }: Input<'addPart'>,
): Promise<number> {
  return editGuide(tx, actor, { id, changes: part }, async () => {
    const { parent, position } = await nextPlace(tx, id, part, parent_id);

    const insert = {
      topics: tx.db
        .insertInto('topics')
        .values({ guide_id: parent, position, title })
        .returning('id'),
      chapters: tx.db
        .insertInto('chapters')
        .values({ topic_id: parent, position, title })
        .returning('id'),
      lessons: tx.db
        .insertInto('lessons')
        .values({ chapter_id: parent, position, title, description: '' })
        .returning('id'),
    }[part];

    return (await insert.executeTakeFirstOrThrow()).id;
  });
}

export function editPart(
  tx: Tx,
  actor: Actor,
  { id, part, part_id, title, description }: Input<'editPart'>,
): Promise<number> {
  if (description !== undefined && part !== 'lessons')
    throw invalid({ description: problem('unknown_field') });

  return editGuide(tx, actor, { id, changes: part }, async () => {
    await findPart(tx, id, part, part_id);

    await tx.db
      .updateTable(part)
      .set({ title, description: description && sanitizeRichText(description) })
      .where('id', '=', part_id)
      .execute();

    return part_id;
  });
}

/** A position past the end is the end. */
export function movePart(
  tx: Tx,
  actor: Actor,
  { id, part, part_id, parent_id, position }: Input<'movePart'>,
): Promise<number> {
  return editGuide(tx, actor, { id, changes: part }, async () => {
    const places = await placesOf(tx, id, part);
    const moved = found(places.find((place) => place.id === part_id));
    const parent = await parentOf(tx, id, part, parent_id ?? moved.parent);
    const others = places.filter((place) => place !== moved);

    requireRoom(part, others, parent);

    const order = others
      .filter((place) => place.parent === parent)
      .toSpliced(position, 0, moved)
      .map((place) => place.id);

    await sql`update ${sql.table(part)}
      set ${sql.ref(PARENTS[part].column)} = ${parent}, position = array_position(${order}::integer[], id) - 1
      where id = any(${order})`.execute(tx.db);

    return part_id;
  });
}

export function removePart(
  tx: Tx,
  actor: Actor,
  { id, part, part_id }: Input<'removePart'>,
): Promise<void> {
  return editGuide(tx, actor, { id, changes: part }, async () => {
    await findPart(tx, id, part, part_id);
    await releasingFiles(tx, id, () => tx.db.deleteFrom(part).where('id', '=', part_id).execute());
  });
}
