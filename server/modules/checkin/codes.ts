import { createHmac } from 'node:crypto';

import { secretIn } from '../../db/secrets';
import type { Tx } from '../../db/tx';

/** 80 bits, in hexadecimal. */
const CODE_LENGTH = 20;

/** What signs passes. A code is worked out and never stored, so every seat has one from the start. */
export async function passCoder({ db, tenant }: Tx) {
  const secret = await secretIn(db, 'passes');

  return (slotId: number, personId: number) =>
    createHmac('sha256', secret)
      .update(`${tenant.id} ${slotId} ${personId}`)
      .digest('hex')
      .slice(0, CODE_LENGTH)
      .toUpperCase();
}
