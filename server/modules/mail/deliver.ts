import { sql } from 'kysely';

import type { MailState } from '@contract/api/admin/mail';
import { scrub } from '@contract/text';

import type { Tx } from '../../db/tx';
import type { Job } from '../../jobs/job';
import { MailRejected } from '../../mail/mailer';
import { wordsFor } from '../../words';
import { isActiveOn } from '../people';
import { compose } from './compose';
import { selectMails } from './queries';

const MAX_ERROR_LENGTH = 300;

async function record({ db }: Tx, id: number, state: MailState, error?: string): Promise<void> {
  await db
    .updateTable('mails')
    .set({
      state,
      attempts: sql`attempts + 1`,
      last_error:
        error === undefined
          ? null
          : scrub(error).replaceAll('\0', '').slice(0, MAX_ERROR_LENGTH).toWellFormed(),
    })
    .where('id', '=', id)
    .where('state', '!=', 'sent')
    .execute();
}

/** The message to send, or nothing where it has gone already or has nobody left to go to. */
async function prepare(tx: Tx, id: number) {
  const mail = await selectMails(tx).where('mails.id', '=', id).executeTakeFirst();
  if (!mail || mail.state === 'sent') return undefined;

  if (mail.email !== null && isActiveOn(mail, tx.today)) {
    const message = await compose(tx, mail, mail.email);
    if (!message) await tx.db.deleteFrom('mails').where('id', '=', id).execute();

    return message;
  }

  await record(tx, id, 'failed', wordsFor(tx.locale, 'mail')('noRecipient'));

  return undefined;
}

export const deliverMail: Job = {
  name: 'deliver-mail',
  // From seconds up to hours: long enough to outlast a mail server's bad afternoon.
  retries: 11,
  retryDelaySeconds: 5,

  async run({ transact, mailer, isLastAttempt }, id) {
    try {
      const message = await transact((tx) => prepare(tx, id));
      if (!message) return;

      await mailer.send(message);
    } catch (error) {
      const isFinal = isLastAttempt || error instanceof MailRejected;
      await transact((tx) =>
        record(tx, id, isFinal ? 'failed' : 'retrying', String(Object(error).message)),
      );

      if (isFinal) return;
      throw error;
    }

    await transact((tx) => record(tx, id, 'sent'));
  },
};
