import { type RawBuilder, sql } from 'kysely';

import { type Actor, personIdOf, requireScope, scopeFor } from '../../actor';
import { lockRecords } from '../../db/records';
import type { Tx } from '../../db/tx';
import { forbidden, found } from '../../refusal';
import { inScope } from '../activities';

export const isManagedUse = (tx: Tx, actor: Actor) =>
  inScope(tx, actor, 'guides.manage', 'activity_guides.activity_id');

const USES = sql`select 1 from activity_guides where activity_guides.guide_id = guides.id`;

/** A guide is seen, copied and reused by its author, and by whoever manages an activity that it serves. */
export function maySee(tx: Tx, actor: Actor): RawBuilder<boolean> {
  if (scopeFor(tx.tenant, actor, 'guides.manage') === 'tenant') return sql`true`;

  return sql`(guides.author_id is not distinct from ${personIdOf(actor)}
    or exists (${USES} and ${isManagedUse(tx, actor)}))`;
}

/** A change reaches every activity that the guide serves, so it takes managing them all. */
export function mayEdit(tx: Tx, actor: Actor): RawBuilder<boolean> {
  return sql`not exists (${USES} and not (${isManagedUse(tx, actor)}))`;
}

/** Refuses unless the actor may see the guide, answer keys included. */
export async function requireManagedGuide(
  tx: Tx,
  actor: Actor,
  guideId: number,
): Promise<{ canEdit: boolean }> {
  requireScope(tx.tenant, actor, 'guides.manage');

  const { canSee, canEdit } = found(
    await tx.db
      .selectFrom('guides')
      .select([maySee(tx, actor).as('canSee'), mayEdit(tx, actor).as('canEdit')])
      .where('id', '=', guideId)
      .executeTakeFirst(),
  );

  if (!canSee) throw forbidden('not_managed');

  return { canEdit };
}

export async function requireEditableGuide(tx: Tx, actor: Actor, guideId: number): Promise<void> {
  const { canEdit } = await requireManagedGuide(tx, actor, guideId);

  if (!canEdit) throw forbidden('guide_shared');
}

/** Changes to one guide take turns. Lock order: the guide, then its activities, then its files. */
export async function lockGuide(tx: Tx, guideId: number): Promise<void> {
  await lockRecords(tx, 'guides', [guideId]);
}
