import { useTranslation } from 'react-i18next';

import { ProgressBar } from '@/ui/ProgressBar';
import type { Activity } from '@contract/api/activities';

/** How full an activity or a shift is. */
export function Seats({
  activity: { quota, occupied_quota: taken },
  isSlim = true,
}: {
  activity: Pick<Activity, 'quota' | 'occupied_quota'>;
  /** False on a card, where the bar takes the whole width. */
  isSlim?: boolean;
}) {
  const { t } = useTranslation('activities');

  if (quota === 0) return <span>{t('seats.takenOfUnlimited', { taken })}</span>;

  return (
    <ProgressBar
      isSlim={isSlim}
      done={taken}
      total={quota}
      label={t('seats.taken', { taken, quota })}
    />
  );
}
