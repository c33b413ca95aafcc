import { sql } from 'kysely';

import type { Actor } from '../../actor';
import { lockPerson } from '../../db/locks';
import type { Tx } from '../../db/tx';
import type { Subject, TableRule } from '../../personal-data';
import { found } from '../../refusal';
import { audit } from '../audit';
import { childRemoved, selectChildren } from '../families';
import { findPerson } from '../people';
import { deactivatePeople } from '../staff';
import { redactMentions } from './mentions';
import { erasingOrder } from './rules';
import { findSubject } from './subject';

async function eraseRows(tx: Tx, subject: Subject, name: string, { rows, erase }: TableRule) {
  const table = sql.table(name);

  if (typeof erase === 'function') {
    await erase(tx, subject);
  } else if (erase === 'delete') {
    await sql`delete from ${table} where ${rows(subject)}`.execute(tx.db);
  } else if ('set' in erase) {
    const changes = Object.entries(erase.set).map(
      ([column, value]) => sql`${sql.ref(column)} = ${value}`,
    );

    await sql`update ${table} set ${sql.join(changes)} where ${rows(subject)}`.execute(tx.db);
  }
}

/** Returns who they were, or nothing if they had been erased already. */
async function eraseRecords(tx: Tx, actor: Actor, id: number): Promise<Subject | undefined> {
  // They leave as anyone does: seats are freed, sessions end, and the last admin is refused.
  if (found(await findPerson(tx, { id })).isActive)
    await deactivatePeople(tx, actor, { ids: [id] });

  // After the activities' locks, which freeing the seats took.
  await lockPerson(tx, id);

  const subject = await findSubject(tx, id);
  if (!subject) return undefined;

  for (const child of await selectChildren(tx, id).execute()) await erasePerson(tx, actor, child);
  for (const [table, rule] of erasingOrder()) await eraseRows(tx, subject, table, rule);

  await audit(tx, actor, [{ kind: 'person.erased', subjectId: id }]);

  return subject;
}

/** Erases a person and their children, all or nothing. It returns 1, or 0 if they already had been. */
export async function erasePerson(tx: Tx, actor: Actor, { id }: { id: number }): Promise<number> {
  const subject = await eraseRecords(tx, actor, id);
  if (subject) await redactMentions(tx, subject);

  return subject ? 1 : 0;
}

/** Mentions stay, or anyone could strike a colleague's name from every text by giving it to a child. */
export const eraseRemovedChild = childRemoved.subscriber(async (tx, { id, guardian }) => {
  await eraseRecords(tx, guardian, id);
});
