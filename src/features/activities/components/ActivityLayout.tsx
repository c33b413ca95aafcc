import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

import { useFlag } from '@/store/hooks';
import { Alert } from '@/ui/Alert';
import { Facts } from '@/ui/Facts';
import { Card, Note, Stack } from '@/ui/layout';
import { RichText } from '@/ui/RichText';
import { type Tab, Tabs } from '@/ui/Tabs';
import type { Activity } from '@contract/api/activities';

import { ActivityLabels } from './ActivityLabels';
import styles from './ActivityLayout.module.css';
import { ActivityProfile } from './ActivityProfile';
import { coverOf } from './cover';
import { Places } from './Places';
import { PremiumNotice } from './PremiumNotice';
import { useActivityFacts } from './use-facts';

function Description({ activity }: { activity: Activity }) {
  const { t } = useTranslation('activities');
  const requirements = useFlag('banking') && activity.requirements;
  const absence = activity.premium_locked ? (
    <PremiumNotice />
  ) : (
    <Note>{t('detail.noDescription')}</Note>
  );

  return (
    <>
      {activity.description ? <RichText html={activity.description} /> : absence}

      {requirements && (
        <Card title={t('detail.requirements')}>
          <Note>{requirements}</Note>
        </Card>
      )}

      {activity.terms_and_conditions && (
        <Card title={t('detail.terms')}>
          <Note>{activity.terms_and_conditions}</Note>
        </Card>
      )}
    </>
  );
}

export interface LayoutProps {
  activity: Activity;
  heading: ReactNode;
  /** The main action, which stays in reach while the page scrolls. */
  action: ReactNode;
  /** What must be read first, above the cover. */
  notice?: ReactNode;
  /** Blocks between the heading and the tabs. */
  blocks?: ReactNode;
  /** Tabs after the description. */
  tabs?: (Tab | false)[];
  /** Lesser actions, under the summary. */
  children?: ReactNode;
}

/** All that an activity says about itself. It calls nothing, so it can show one that is not saved. */
export function ActivityLayout({
  activity,
  heading,
  action,
  notice,
  blocks,
  tabs = [],
  children,
}: LayoutProps) {
  const { t } = useTranslation('activities');
  const { when, length, where, seats, age, deadline } = useActivityFacts(activity);
  const hasPlaces = activity.modality !== 'remote' && activity.locations.length > 0;

  const description = !useFlag('compact') && {
    id: 'description',
    label: t('detail.description'),
    content: <Description activity={activity} />,
  };

  return (
    <div className={styles.view}>
      <Stack>
        {activity.cancelled_at && (
          <Alert tone="danger">
            <strong>{t('detail.cancelled')}</strong>
            <p className={styles.message}>{activity.cancellation_message}</p>
          </Alert>
        )}
        {notice}
        <img src={coverOf(activity, 'large')} alt="" className={styles.cover} />
        <ActivityLabels activity={activity} className={styles.labels} />
        {heading}
      </Stack>

      <div className={styles.side}>
        <Card title={t('detail.summary')}>
          <Facts
            facts={[
              when,
              length,
              where && hasPlaces ? { ...where, value: <Places activity={activity} /> } : where,
              seats,
              age,
              deadline,
            ]}
          />
          {children}
        </Card>
        <div className={styles.action}>{action}</div>
      </div>

      <Stack gap="lg">
        <ActivityProfile activity={activity} />
        {blocks}
        <Tabs label={t('detail.tabs')} tabs={[description, ...tabs]} />
      </Stack>
    </div>
  );
}
