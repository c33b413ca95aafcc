import { type Actor, requirePerson } from '../../actor';
import { isAnyOf } from '../../db/lists';
import { lockPerson } from '../../db/locks';
import type { Tx } from '../../db/tx';
import { foundAll } from '../../refusal';
import { recordProfile } from './record';

/** The ids, each once, which stay in the catalogue until the transaction ends. */
async function offeredIn(
  { db }: Tx,
  catalog: 'skills' | 'causes',
  ids: number[],
): Promise<number[]> {
  const items = await db
    .selectFrom(catalog)
    .select('id')
    .where(isAnyOf('id', ids))
    .forKeyShare()
    .execute();

  return foundAll(items, ids).map(({ id }) => id);
}

export async function chooseSkills(tx: Tx, actor: Actor, skillIds: number[]): Promise<void> {
  const { id: person_id } = requirePerson(actor);

  await lockPerson(tx, person_id);
  const ids = await offeredIn(tx, 'skills', skillIds);

  await tx.db
    .updateTable('person_skills')
    .set({ is_chosen: false })
    .where('person_id', '=', person_id)
    .execute();
  if (ids.length === 0) return;

  await tx.db
    .insertInto('person_skills')
    .values(ids.map((skill_id) => ({ person_id, skill_id })))
    .onConflict((conflict) =>
      conflict.constraint('person_skills_pkey').doUpdateSet({ is_chosen: true }),
    )
    .execute();
}

export async function chooseInterests(tx: Tx, actor: Actor, causeIds: number[]): Promise<void> {
  const { id: person_id } = requirePerson(actor);

  await lockPerson(tx, person_id);
  const ids = await offeredIn(tx, 'causes', causeIds);

  await tx.db.deleteFrom('person_causes').where('person_id', '=', person_id).execute();
  if (ids.length === 0) return;

  await tx.db
    .insertInto('person_causes')
    .values(ids.map((cause_id) => ({ person_id, cause_id })))
    .execute();
}

export function chooseGoals(tx: Tx, actor: Actor, goals: number[]): Promise<void> {
  return recordProfile(tx, requirePerson(actor).id, {
    sdgs: [...new Set(goals)].sort((one, other) => one - other),
  });
}
