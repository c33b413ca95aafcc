import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

import { Facts } from '@/ui/Facts';
import { Card, Note, PageHeader, Stack } from '@/ui/layout';
import { RichText } from '@/ui/RichText';
import { Tabs } from '@/ui/Tabs';
import type { Activity } from '@contract/api/activities';

import { ActivityLabels } from './ActivityLabels';
import styles from './ActivityView.module.css';
import { coverOf } from './cover';
import { useActivityFacts } from './use-facts';

function Description({ activity }: { activity: Activity }) {
  const { t } = useTranslation('activities');

  return (
    <>
      {activity.description ? (
        <RichText html={activity.description} />
      ) : (
        <Note>{t('detail.noDescription')}</Note>
      )}

      {activity.terms_and_conditions && (
        <Card title={t('detail.terms')}>
          <Note>{activity.terms_and_conditions}</Note>
        </Card>
      )}
    </>
  );
}

interface Props {
  activity: Activity;
  /** The main action, which stays in reach while the page scrolls. */
  action: ReactNode;
  /** Lesser actions, under the summary. */
  children?: ReactNode;
}

export function ActivityView({ activity, action, children }: Props) {
  const { t } = useTranslation('activities');
  const facts = useActivityFacts(activity);

  return (
    <div className={styles.view}>
      <Stack>
        <img src={coverOf(activity)} alt="" className={styles.cover} />
        <ActivityLabels activity={activity} className={styles.labels} />
        <PageHeader title={activity.title} lead={activity.short_description} />
      </Stack>

      <div className={styles.side}>
        <Card title={t('detail.summary')}>
          <Facts facts={Object.values(facts)} />
          {children}
        </Card>
        <div className={styles.action}>{action}</div>
      </div>

      <div>
        <Tabs
          label={t('detail.tabs')}
          tabs={[
            {
              id: 'description',
              label: t('detail.description'),
              content: <Description activity={activity} />,
            },
          ]}
        />
      </div>
    </div>
  );
}
