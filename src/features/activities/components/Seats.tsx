import { useTranslation } from 'react-i18next';

import type { Activity } from '@contract/api/activities';

import styles from './Seats.module.css';

/** How full an activity or a shift is. */
export function Seats({
  activity: { quota, occupied_quota: taken },
}: {
  activity: Pick<Activity, 'quota' | 'occupied_quota'>;
}) {
  const { t } = useTranslation('activities');

  if (quota === 0) return <span>{t('seats.takenOfUnlimited', { taken })}</span>;

  return (
    <span className={styles.seats}>
      {t('seats.taken', { taken, quota })}
      <span className={styles.track}>
        <span style={{ width: `${(100 * taken) / quota}%` }} />
      </span>
    </span>
  );
}
