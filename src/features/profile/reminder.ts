import { select, takeEvery } from 'typed-redux-saga';

import { tolerantly } from '@/api/tolerantly';
import type { RootState } from '@/store/root';
import { selectTenant, selectUser } from '@/store/selectors';
import { hasFlag } from '@contract/tenant';

import { reminderDismissed, selectIsReminderDismissed } from './slice';

// Session storage carries a dismissal over a reload. Where a browser forbids it, the store still
// remembers until then.

const keyOf = (userId: number) => `tequio:reminder-dismissed:${userId}`;

export function wasDismissedBefore(userId: number): boolean {
  return Boolean(tolerantly(() => sessionStorage.getItem(keyOf(userId))));
}

/** True from before the dialog's code has arrived, so that nothing else gets in ahead of it. */
export function selectIsReminderOpen(state: RootState): boolean {
  const user = selectUser(state);
  if (!user?.missing_profile_fields?.length || !hasFlag(selectTenant(state), 'profile_reminder'))
    return false;

  return !selectIsReminderDismissed(state) && !wasDismissedBefore(user.id);
}

function* rememberDismissal() {
  const user = yield* select(selectUser);

  if (user) tolerantly(() => sessionStorage.setItem(keyOf(user.id), 'true'));
}

export function* watchReminder() {
  yield* takeEvery(reminderDismissed, rememberDismissal);
}
