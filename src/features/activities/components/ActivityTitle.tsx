import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';

import { useFormat } from '@/ui/format';
import { Identity } from '@/ui/Identity';
import type { Activity } from '@contract/api/activities';

import { coverOf } from './cover';
import { useNextSlot } from './use-next-slot';

/** An activity in a row: its picture, its name as a link, and its dates. */
export function ActivityTitle({ activity, to }: { activity: Activity; to: string }) {
  const { t } = useTranslation('activities');
  const format = useFormat();
  const nextSlot = useNextSlot(activity);
  const { activity_from: from, activity_to: until, continuous_activity: isContinuous } = activity;
  const days =
    from && until ? format.days(from, until) : t(isContinuous ? 'continuous' : 'undated');

  return (
    <Identity
      picture={<img src={coverOf(activity)} alt="" loading="lazy" />}
      name={<Link to={to}>{activity.title}</Link>}
      detail={(activity.slot_summary?.booked && nextSlot) || days}
    />
  );
}
