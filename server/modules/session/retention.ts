import { forgetOldKeys } from '../../http/idempotency';
import { dailySweep } from '../../jobs/sweep';

export const routines = [
  dailySweep('sessions', ({ db, now }) =>
    db.deleteFrom('sessions').where('expires_at', '<=', now).execute(),
  ),
  dailySweep('pending-sign-ins', ({ db, now }) =>
    db.deleteFrom('pending_sign_ins').where('expires_at', '<=', now).execute(),
  ),
  dailySweep('idempotency-keys', forgetOldKeys),
];
