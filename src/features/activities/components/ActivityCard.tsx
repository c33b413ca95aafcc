import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';

import { Facts } from '@/ui/Facts';
import type { Activity } from '@contract/api/activities';

import styles from './ActivityCard.module.css';
import { ActivityLabels } from './ActivityLabels';
import { coverOf } from './cover';
import { useActivityFacts } from './use-facts';

export function ActivityCard({ activity, action }: { activity: Activity; action: ReactNode }) {
  const { when, length, where, seats } = useActivityFacts(activity);

  return (
    <article className={styles.card}>
      <img src={coverOf(activity)} alt="" loading="lazy" className={styles.cover} />
      <ActivityLabels activity={activity} className={styles.labels} />

      <div className={styles.body}>
        <h3>
          <Link to={`/detail/${activity.id}`} className={styles.link}>
            {activity.title}
          </Link>
        </h3>
        <p className={styles.summary}>{activity.short_description}</p>
      </div>

      <div className={styles.foot}>
        <Facts isCompact facts={[when, length, where, seats]} />
        <div className={styles.action}>{action}</div>
      </div>
    </article>
  );
}
