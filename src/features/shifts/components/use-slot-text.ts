import { useTranslation } from 'react-i18next';

import { useFormat } from '@/ui/format';
import type { Slot, SlotTime } from '@contract/api/shifts';
import { seatsLeft } from '@contract/rules/activities';

/** A shift in words, the same on every screen. */
export function useSlotText() {
  const { t } = useTranslation(['shifts', 'activities']);
  const format = useFormat();

  const when = ({ starts_at: from, ends_at: to }: SlotTime) =>
    `${format.days(from, to)} · ${format.times(from, to)}`;

  function seats(slot: Slot): string {
    const left = seatsLeft(slot);

    if (left === Infinity) return t('activities:seats.unlimited');
    if (left > 0) return t('activities:seats.left', { count: left });

    return slot.waiting > 0
      ? t('fullWithLine', { count: slot.waiting })
      : t('activities:seats.none');
  }

  return {
    when,
    seats,
    name: (slot: SlotTime) => (slot.title ? `${slot.title} · ${when(slot)}` : when(slot)),
    about: (slot: Slot) => [slot.title, slot.location?.address].filter(Boolean).join(' · '),
  };
}
