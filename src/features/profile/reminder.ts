import { select, takeEvery } from 'typed-redux-saga';

import { selectUser } from '@/store/selectors';

import { reminderDismissed } from './slice';

// Session storage carries a dismissal over a reload. Where a browser forbids it, the store still
// remembers until then.

const keyOf = (userId: number) => `tequio:reminder-dismissed:${userId}`;

export function wasDismissedBefore(userId: number): boolean {
  try {
    return sessionStorage.getItem(keyOf(userId)) !== null;
  } catch {
    return false;
  }
}

function* rememberDismissal() {
  const user = yield* select(selectUser);

  try {
    if (user) sessionStorage.setItem(keyOf(user.id), 'true');
  } catch (error) {
    console.warn('Could not remember that the reminder was dismissed.', error);
  }
}

export function* watchReminder() {
  yield* takeEvery(reminderDismissed, rememberDismissal);
}
