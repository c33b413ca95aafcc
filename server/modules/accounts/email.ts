import { problem } from '@contract/problems';
import { hasFlag } from '@contract/tenant';

import type { Tx } from '../../db/tx';
import { conflict, invalid } from '../../refusal';
import { queueMail, spendLink } from '../mail';
import { findPerson, updatePerson } from '../people';
import { spendOrRefuse } from '../throttle';

/** Starts a change of email, which takes effect once a link mailed to the new address is followed. */
export async function requestEmailChange(tx: Tx, personId: number, email: string): Promise<void> {
  const holder = await findPerson(tx, { email });

  if (holder?.id === personId) return updatePerson(tx, personId, { pending_email: null });

  // Where accounts are concealed, the clash shows only to whoever reads that mailbox.
  if (holder && !hasFlag(tx.tenant, 'conceal_accounts'))
    throw invalid({ email: problem('email_taken') });

  await spendOrRefuse(tx, 'mail', personId);

  await updatePerson(tx, personId, { pending_email: email });
  await queueMail(tx, 'confirmEmail', [{ person_id: personId }]);
}

export async function confirmEmail(tx: Tx, token: string): Promise<void> {
  const { personId, address } = await spendLink(tx, 'email', token);
  if (await findPerson(tx, { email: address })) throw conflict('email_taken');

  await updatePerson(tx, personId, { email: address, pending_email: null });
}
