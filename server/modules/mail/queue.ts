import type { MailKind } from '@contract/api/admin/mail';

import type { Tx } from '../../db/tx';
import { enqueue } from '../../jobs/job';
import { deliverMail } from './deliver';

type Recipient = { person_id: number; destination?: string } | { registration_id: number };

/** Mail that goes out once this transaction commits. It is worded when it is sent. */
export async function queueMail(tx: Tx, kind: MailKind, recipients: Recipient[]): Promise<void> {
  if (recipients.length === 0) return;

  const mails = await tx.db
    .insertInto('mails')
    .values(
      recipients.map((recipient) => ({
        ...recipient,
        kind,
        state: 'queued' as const,
        created_at: tx.now,
      })),
    )
    .returning('id')
    .execute();

  await enqueue(
    tx,
    deliverMail,
    mails.map(({ id }) => id),
  );
}
