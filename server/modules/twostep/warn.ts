import type { MailKind } from '@contract/api/admin/mail';

import type { Tx } from '../../db/tx';
import { queueMail } from '../mail';
import { findActivePerson } from '../people';

/** Mails a person that their second step has changed, in case it was not they who changed it. */
export async function warnOwner(
  tx: Tx,
  personId: number,
  kind: Extract<MailKind, `twoStep${string}`>,
): Promise<void> {
  const person = await findActivePerson(tx, { id: personId });

  if (person?.email) await queueMail(tx, kind, [{ person_id: personId }]);
}
