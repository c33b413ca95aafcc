import { operation } from '@/store/operation';
import type { Area } from '@/store/requests';
import { notificationsApi } from '@contract/api/notifications';
import { remindersApi } from '@contract/api/reminders';

const stales: Area[] = ['notifications'];

export const listNotifications = operation('notifications/list', notificationsApi.list);

export const markRead = operation('notifications/markRead', notificationsApi.markRead, {
  kind: 'write',
  stales,
});

export const markAllRead = operation('notifications/markAllRead', notificationsApi.markAllRead, {
  stales,
});

export const dismiss = operation('notifications/dismiss', notificationsApi.dismiss, { stales });

export const showMailChoices = operation('mail/choices', notificationsApi.mailChoices);

export const chooseMail = operation('mail/choose', notificationsApi.chooseMail, {
  stales: ['mail'],
});

export const unsubscribe = operation('mail/unsubscribe', notificationsApi.unsubscribe, {
  key: () => 'link',
});

export const showRemindedSeat = operation('mail/remindedSeat', remindersApi.seat, {
  key: () => 'link',
});

export const giveUpSeat = operation('mail/giveUpSeat', remindersApi.giveUp, { key: () => 'link' });
