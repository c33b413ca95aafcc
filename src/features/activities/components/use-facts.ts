import { Cake, CalendarDays, CalendarX, Clock, MapPin, Users, Video } from 'lucide-react';
import { useTranslation } from 'react-i18next';

import type { Fact } from '@/ui/Facts';
import { useFormat } from '@/ui/format';
import type { Activity } from '@contract/api/activities';
import { ActivityStatus, seatsLeft } from '@contract/rules/activities';

import { useNextSlot } from './use-next-slot';

/** What people ask about an activity, worded once for its card and its page. False where unknown. */
export function useActivityFacts(activity: Activity) {
  const { t } = useTranslation('activities');
  const format = useFormat();
  const nextSlot = useNextSlot(activity);

  const {
    activity_from: from,
    activity_to: to,
    estimated_hours: hours,
    modality,
    deadline,
    slot_summary: slots,
    minimum_age: age,
  } = activity;

  const days = from && to ? format.days(from, to) : from && format.date(from);
  const times = from && to && format.isOneDay(from, to) && format.times(from, to);
  const schedule = slots ? [t('slots.count', { count: slots.total }), nextSlot] : [times];
  const length = [...schedule, !nextSlot && hours && format.duration(hours)]
    .filter(Boolean)
    .join(' · ');

  const addresses = modality === 'remote' ? [] : activity.locations.map(({ address }) => address);
  const where =
    modality === 'in_person' && addresses.length > 0
      ? addresses
      : [t(`modality.${modality}`), ...addresses];

  const left = seatsLeft(activity);
  const seats =
    left === Infinity
      ? t('seats.unlimited')
      : left === 0
        ? t('seats.none')
        : t('seats.left', { count: left });

  const fact = (
    icon: Fact['icon'],
    label: string,
    value: string | null | undefined | false,
  ): Fact | false => !!value && { icon, label, value };

  return {
    when: fact(
      CalendarDays,
      t('facts.when'),
      days || t(activity.continuous_activity ? 'continuous' : 'undated'),
    ),
    length: fact(Clock, t('facts.length'), length || (from && to && t('facts.severalDays'))),
    where: fact(modality === 'remote' ? Video : MapPin, t('facts.where'), where.join(' · ')),
    seats: fact(Users, t('facts.seats'), activity.status < ActivityStatus.finished && seats),
    age: fact(Cake, t('facts.minimumAge'), age !== null && t('facts.years', { count: age })),
    deadline: fact(
      CalendarX,
      t('facts.deadline'),
      activity.continuous_activity ? t('facts.alwaysOpen') : deadline && format.day(deadline),
    ),
  };
}
