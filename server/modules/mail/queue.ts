import { sql } from 'kysely';

import type { MailKind } from '@contract/api/admin/mail';

import type { Tx } from '../../db/tx';
import { idsOf } from '../../ids';
import { enqueue } from '../../jobs/job';
import { deliverMail } from './deliver';

type Recipient =
  | { person_id: number; destination?: string; notification_id?: number }
  | { registration_id: number };

/** Mail that goes out once this transaction commits. It is worded when it is sent. */
export async function queueMail(
  tx: Tx,
  kind: MailKind,
  recipients: Recipient[],
  { isBulk = kind === 'notification' } = {},
): Promise<void> {
  if (recipients.length === 0) return;

  const { rows } = await sql<{ id: number }>`
    insert into mails (kind, state, created_at, person_id, registration_id, notification_id, destination)
    select ${kind}, 'queued', ${tx.now}, person_id, registration_id, notification_id, destination
    from jsonb_populate_recordset(null::mails, ${JSON.stringify(recipients)})
    returning id`.execute(tx.db);

  // Someone who asked for a password link must not wait behind an announcement to everyone.
  await enqueue(tx, deliverMail, idsOf(rows), { isBulk });
}
