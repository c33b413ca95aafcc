import type { adminAgreementsApi } from '@contract/api/admin/agreements';
import type { Volunteering } from '@contract/api/agreements';
import type { InputOf } from '@contract/endpoint';
import { AGREEMENT_LIMITS, isInForce } from '@contract/rules/agreements';
import { toMinutes } from '@contract/rules/hours';

import type { Actor } from '../../actor';
import type { Tx } from '../../db/tx';
import { conflict, forbidden, found } from '../../refusal';
import { audit } from '../audit';
import { commitmentChanged } from './events';
import { lockVolunteering, partiesOf } from './queries';

type Api = typeof adminAgreementsApi;

async function lockInForce(tx: Tx, actor: Actor, id: number): Promise<Volunteering> {
  const volunteering = await lockVolunteering(tx, actor, id);
  if (!isInForce(volunteering)) throw conflict('agreement_over');

  return volunteering;
}

/** What is agreed is the organization's to change, and goes on the record. */
async function beginChange(tx: Tx, actor: Actor, id: number, field: string) {
  const volunteering = await lockInForce(tx, actor, id);
  if (!volunteering.can_manage) throw forbidden('not_managed');

  await audit(tx, actor, [
    { kind: 'agreement.updated', subjectId: id, details: { fields: [field] } },
  ]);

  return volunteering;
}

async function volunteeringOfTask({ db }: Tx, id: number): Promise<number> {
  const task = await db
    .selectFrom('tasks')
    .select('application_id')
    .where('id', '=', id)
    .executeTakeFirst();

  return found(task).application_id;
}

export async function commitHours(
  tx: Tx,
  actor: Actor,
  { id, committed_hours: hours }: InputOf<Api['commit']>,
): Promise<void> {
  const before = await beginChange(tx, actor, id, 'committed_hours');
  const minutes = toMinutes(hours);

  await tx.db
    .insertInto('commitments')
    .values({ application_id: id, minutes })
    .onConflict((clash) => clash.constraint('commitments_pkey').doUpdateSet({ minutes }))
    .execute();

  if (hours !== before.committed_hours)
    await commitmentChanged.emit(tx, { id, ...partiesOf(before, actor) });
}

export async function addTask(
  tx: Tx,
  actor: Actor,
  { id, title }: InputOf<Api['addTask']>,
): Promise<number> {
  const volunteering = await beginChange(tx, actor, id, 'tasks');

  const max = AGREEMENT_LIMITS.tasks;
  if (volunteering.tasks.length >= max) throw conflict('too_many_tasks', { max });

  const task = await tx.db
    .insertInto('tasks')
    .values({ application_id: id, title })
    .returning('id')
    .executeTakeFirstOrThrow();
  await commitmentChanged.emit(tx, { id, ...partiesOf(volunteering, actor) });

  return task.id;
}

export async function renameTask(tx: Tx, actor: Actor, { id, title }: InputOf<Api['renameTask']>) {
  await beginChange(tx, actor, await volunteeringOfTask(tx, id), 'tasks');
  await tx.db.updateTable('tasks').set({ title }).where('id', '=', id).execute();
}

export async function removeTask(tx: Tx, actor: Actor, { id }: { id: number }) {
  await beginChange(tx, actor, await volunteeringOfTask(tx, id), 'tasks');
  await tx.db.deleteFrom('tasks').where('id', '=', id).execute();
}

/** Either side may tick a task. */
export async function tickTask(
  tx: Tx,
  actor: Actor,
  { id, completed }: { id: number; completed: boolean },
) {
  const volunteering = await lockInForce(tx, actor, await volunteeringOfTask(tx, id));

  await tx.db.updateTable('tasks').set({ is_completed: completed }).where('id', '=', id).execute();
  await audit(tx, actor, [
    { kind: 'agreement.updated', subjectId: volunteering.id, details: { task: id } },
  ]);
}
