import { History } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';

import { useFlag } from '@/store/hooks';
import { useRead } from '@/store/use-operation';
import { ButtonLink } from '@/ui/Button';
import { useFormat } from '@/ui/format';
import { COVER_PICTURES } from '@/ui/illustrations';
import { Note } from '@/ui/layout';
import { Section } from '@/ui/Section';
import { Loadable, Skeleton } from '@/ui/States';
import type { Activity } from '@contract/api/activities';
import { ActivityStatus } from '@contract/rules/activities';

import { listPast } from '../operations';
import styles from './tiles.module.css';

const SHOWN = 4;

const tookPlace = ({ cancelled_at }: Activity) => cancelled_at === null;

export function PastActivities() {
  const { t } = useTranslation('discovery');
  const format = useFormat();
  const linksToAll = useFlag('closed_link');
  const read = useRead(listPast, {
    'filter[status]': String(ActivityStatus.finished),
    sort: '-activity_from',
  });

  if (read.data && !read.data.data.some(tookPlace)) return null;

  const link = linksToAll && (
    <ButtonLink to="/closed-activities" variant="outline" size="sm" icon={History}>
      {t('past.all')}
    </ButtonLink>
  );

  return (
    <Section title={t('past.title')} lead={t('past.lead')} action={link}>
      <Loadable read={read} skeleton={<Skeleton height="14rem" />}>
        {({ data }) => (
          <ul className={styles.past}>
            {data
              .filter(tookPlace)
              .slice(0, SHOWN)
              .map(({ id, title, image, cause, activity_from }) => (
                <li key={id} className={styles.tile}>
                  <img
                    src={image ?? COVER_PICTURES[cause?.cover ?? 'community']}
                    alt=""
                    loading="lazy"
                  />
                  <div className={styles.words}>
                    <Link to={`/detail/${id}`}>{title}</Link>
                    {activity_from && <Note>{format.date(activity_from)}</Note>}
                  </div>
                </li>
              ))}
          </ul>
        )}
      </Loadable>
    </Section>
  );
}
