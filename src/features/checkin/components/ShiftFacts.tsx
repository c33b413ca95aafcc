import { CalendarDays, Clock, MapPin } from 'lucide-react';
import { useTranslation } from 'react-i18next';

import { useFormat } from '@/ui/format';
import type { Shift } from '@contract/api/checkin';

import styles from './passes.module.css';

export const nameOfShift = ({ activity_title, title }: Shift) =>
  title ? `${activity_title} · ${title}` : activity_title;

/** When and where. */
export function ShiftFacts({ shift: { starts_at: from, ends_at: to, address } }: { shift: Shift }) {
  const { t } = useTranslation('checkin');
  const format = useFormat();

  const start = from ? format.dateTime(from) : t('undated');
  const times = from && to && format.isOneDay(from, to) && format.times(from, to);

  return (
    <ul className={styles.facts}>
      <li>
        <CalendarDays />
        {from && to ? format.days(from, to) : start}
      </li>
      {times && (
        <li>
          <Clock />
          {times}
        </li>
      )}
      {address && (
        <li>
          <MapPin />
          {address}
        </li>
      )}
    </ul>
  );
}
