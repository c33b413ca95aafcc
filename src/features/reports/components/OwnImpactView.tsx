import { CalendarCheck, Clock, Medal } from 'lucide-react';
import { useTranslation } from 'react-i18next';

import { ButtonLink } from '@/ui/Button';
import { useFormat } from '@/ui/format';
import { Card } from '@/ui/layout';
import { ProgressBar } from '@/ui/ProgressBar';
import { Stat, Stats } from '@/ui/Stat';
import { EmptyState } from '@/ui/States';
import type { OwnImpact } from '@contract/api/reports';

import { ChartPair } from './ChartPair';
import { HoursChart } from './HoursChart';
import styles from './Reports.module.css';

function Milestones({ milestones, validated_hours: hours }: OwnImpact) {
  const { t } = useTranslation('reports');
  const format = useFormat();
  const next = milestones.find(({ reached_on }) => reached_on === null);

  return (
    <Card title={t('own.milestones')}>
      <ol className={styles.milestones}>
        {milestones.map(({ hours: count, reached_on: day }) => (
          <li key={count} className={day ? styles.reached : undefined}>
            <Medal />
            <strong>{t('own.hours', { count })}</strong>
            {day ? format.day(day) : t('own.ahead')}
          </li>
        ))}
      </ol>
      {next && (
        <ProgressBar
          done={hours}
          total={next.hours}
          label={t('own.next', { time: format.duration(next.hours - hours) })}
        />
      )}
    </Card>
  );
}

export function OwnImpactView({ impact }: { impact: OwnImpact }) {
  const { t } = useTranslation('reports');
  const format = useFormat();

  if (impact.validated_hours === 0) {
    const action = <ButtonLink to="/discover">{t('own.find')}</ButtonLink>;

    return <EmptyState title={t('own.noneTitle')} text={t('own.noneText')} action={action} />;
  }

  return (
    <>
      <Stats>
        <Stat
          icon={Clock}
          to="/horas"
          label={t('figures.validated_hours.name')}
          value={format.duration(impact.validated_hours)}
        />
        <Stat
          icon={CalendarCheck}
          to="/actividad"
          label={t('figures.activities.name')}
          value={format.number(impact.activities)}
        />
      </Stats>
      <Milestones {...impact} />
      <ChartPair>
        <HoursChart title={t('hoursBy.year')} heading={t('year')} shares={impact.by_year} />
        <HoursChart
          isLying
          title={t('hoursBy.cause')}
          heading={t('dimensions.cause')}
          shares={impact.by_cause}
        />
      </ChartPair>
    </>
  );
}
