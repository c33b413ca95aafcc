import type { AuditAction, AuditDetail, AuditSubject } from '@contract/rules/audit';

import { type Actor, personIdOf } from '../../actor';
import type { Tx } from '../../db/tx';

export { personalData } from './personal-data';

/** A kind compiles only once the trail's screen has words for both of its halves. */
type Worded<Kind extends `${AuditSubject}.${AuditAction}`> = Kind;

type AuditKind = Worded<
  | `activity.${'created' | 'updated' | 'duplicated' | 'deleted'}`
  | `application.${'decided' | 'corrected'}`
  | `hours.${'validated' | 'rejected' | 'corrected' | 'voided'}`
  | `${'skill' | 'cause' | 'company'}.${'created' | 'updated' | 'deleted'}`
  | `person.${'created' | 'updated' | 'invited' | 'linked' | 'deactivated' | 'reactivated' | 'scored'}`
  | `registration.${'approved' | 'rejected' | 'deleted'}`
  | `activity.${'cancelled' | 'postponed' | 'announced' | 'messaged' | 'closedOut' | 'exported'}`
  | `${'banner' | 'tutorial' | 'tag' | 'filter' | 'organization'}.${'created' | 'updated' | 'deleted'}`
  | `attendance.${'marked' | 'cleared'}`
  | `experience.${'approved' | 'hidden'}`
  | 'application.added'
  | `shift.${'created' | 'updated' | 'postponed' | 'cancelled' | 'deleted'}`
  | `guide.${'created' | 'updated' | 'duplicated' | 'deleted' | 'attached' | 'detached'}`
  | `certificate.${'issued' | 'revoked' | 'restored'}`
  | 'attempts.reset'
  | 'rate.updated'
  | 'report.exported'
  | 'signatory.updated'
  | `room.${'closed' | 'opened'}`
  | `person.${'muted' | 'unmuted'}`
  | `case.${'removed' | 'dismissed'}`
  | `${'post' | 'comment'}.${'updated' | 'deleted' | 'hidden' | 'restored'}`
  | `${'initiative' | 'impact' | 'template'}.${'created' | 'updated' | 'deleted'}`
  | 'catalogue.updated'
  | `plan.${'granted' | 'approved' | 'declined' | 'ended' | 'described'}`
  | `organization.${'approved' | 'suspended' | 'reinstated'}`
  | `representative.${'invited' | 'added' | 'removed'}`
  | `proposal.${'submitted' | 'withdrawn' | 'published' | 'returned'}`
  | `agreement.${'updated' | 'exported'}`
  | `contract.${'uploaded' | 'approved' | 'rejected' | 'deleted'}`
  | `import.${'uploaded' | 'adjusted' | 'confirmed' | 'discarded'}`
  | `roster.${'exported' | 'invited' | 'reminded' | 'stopped' | 'coded'}`
  | 'chat.deleted'
  | 'hours.entered'
  | 'message.retracted'
  | 'questions.updated'
  | 'mail.resent'
  | `${'person' | 'application' | 'hours' | 'certificate' | 'contract' | 'import' | 'audit'}.exported`
  | `request.${'submitted' | 'withdrawn' | 'done' | 'declined'}`
  | 'person.erased'
  | `sso.${'updated' | 'deleted' | 'unlinked'}`
  | `twoStep.${'required' | 'waived' | 'reset'}`
  | `key.${'created' | 'revoked'}`
  | 'tenant.updated'
>;

export interface AuditEntry {
  kind: AuditKind;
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
