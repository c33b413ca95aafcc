import { useTranslation } from 'react-i18next';

import { useFormat } from '@/ui/format';
import type { Activity } from '@contract/api/activities';

/** When the viewer's next shift is, or else the next of all where they span several days. */
export function useNextSlot(activity: Activity): string | undefined {
  const { t } = useTranslation('activities');
  const format = useFormat();

  const { slot_summary: slots, activity_from: from, activity_to: to } = activity;
  if (!slots?.next_from || !from || !to || activity.cancelled_at) return undefined;

  const when = format.dateTime(slots.next_from);
  if (slots.booked > 0) return t('slots.ownNext', { when });

  return format.isOneDay(from, to) ? undefined : t('slots.next', { when });
}
