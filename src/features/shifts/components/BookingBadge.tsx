import { useTranslation } from 'react-i18next';

import { Badge } from '@/ui/Badge';
import type { SlotBooking } from '@contract/api/shifts';

const TONES = {
  seated: 'success',
  requested: 'warning',
  waiting: 'info',
  released: 'neutral',
} as const;

export function BookingBadge({ booking }: { booking: SlotBooking }) {
  const { t } = useTranslation('shifts');
  const { state, waitlist_position: position } = booking;

  return <Badge tone={TONES[state]}>{t(`states.${state}`, { position })}</Badge>;
}
