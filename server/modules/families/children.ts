import type { familiesApi } from '@contract/api/families';
import type { InputOf } from '@contract/endpoint';
import { childProblems, FAMILY_LIMITS } from '@contract/rules/families';

import { type Actor, requirePerson } from '../../actor';
import { countRows } from '../../db/lists';
import { lockPerson } from '../../db/locks';
import type { Tx } from '../../db/tx';
import { domainEvent } from '../../events';
import { conflict, found, refuseProblems } from '../../refusal';
import { createPerson, lockCaller, updatePerson } from '../people';

type Api = typeof familiesApi;

/** A guardian has taken a child off their profile, and nothing may keep the child's name. */
export const childRemoved = domainEvent<{ id: number; guardian: Actor }>();

export const selectChildren = ({ db }: Tx, guardianId: number) =>
  db
    .selectFrom('people')
    .select('id')
    .where('employee_id', '=', guardianId)
    .where('kind', '=', 'child')
    .orderBy('id');

/** Someone else's child is not found, whatever the caller's role. */
async function requireOwnChild(tx: Tx, actor: Actor, id: number): Promise<void> {
  found(await selectChildren(tx, requirePerson(actor).id).where('id', '=', id).executeTakeFirst());
}

export async function addChild(
  tx: Tx,
  actor: Actor,
  { name, surname, birthday }: InputOf<Api['addChild']>,
): Promise<number> {
  const guardian = requirePerson(actor);
  refuseProblems(childProblems(tx.today, birthday));

  await lockCaller(tx, guardian);

  const max = FAMILY_LIMITS.children;
  if ((await countRows(selectChildren(tx, guardian.id))) >= max)
    throw conflict('too_many_children', { max });

  const child = await createPerson(tx, {
    name,
    surname,
    birthday,
    role: 'user',
    kind: 'child',
    employee_id: guardian.id,
  });

  return child.id;
}

export async function editChild(
  tx: Tx,
  actor: Actor,
  { id, name, surname, birthday }: InputOf<Api['editChild']>,
): Promise<void> {
  // Or an erasure under way would get their name written back.
  await lockPerson(tx, id);
  await requireOwnChild(tx, actor, id);
  refuseProblems(childProblems(tx.today, birthday));

  await updatePerson(tx, id, { name, surname, birthday });
}

export async function removeChild(tx: Tx, actor: Actor, { id }: { id: number }): Promise<void> {
  await requireOwnChild(tx, actor, id);
  await childRemoved.emit(tx, { id, guardian: actor });
}
