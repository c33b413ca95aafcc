import type { AuditDetail } from '@contract/rules/audit';

import { type Actor, personIdOf } from '../../actor';
import type { Tx } from '../../db/tx';
import type { AuditKind } from './kinds';

export { personalData } from './personal-data';
export { type AuditedTable, ENTRY_ACTION, ENTRY_SUBJECT, ENTRY_TABLE, NO_RECORD } from './subjects';

export interface AuditEntry {
  kind: AuditKind;
  /** Of the table that `subjects.ts` gives for its kind. */
  subjectId: number;
  /** Ids, numbers and field names only: never a name or typed text, so that erasure stays possible. */
  details?: Partial<Record<AuditDetail, number | number[] | string[]>>;
}

/** Records a manager's changes and any export of personal data, in the transaction that makes them. */
export async function audit({ db, now }: Tx, actor: Actor, entries: AuditEntry[]): Promise<void> {
  if (entries.length === 0) return;

  const rows = entries.map(({ kind, subjectId, details = {} }) => ({
    actor_id: personIdOf(actor),
    key_id: actor.kind === 'key' ? actor.id : null,
    kind,
    subject_id: subjectId,
    details: JSON.stringify(details),
    created_at: now,
  }));

  await db.insertInto('audit_log').values(rows).execute();
}

/** The same entry, without details, for each of several records. */
export function auditEach(tx: Tx, actor: Actor, kind: AuditKind, ids: number[]): Promise<void> {
  return audit(
    tx,
    actor,
    ids.map((subjectId) => ({ kind, subjectId })),
  );
}
