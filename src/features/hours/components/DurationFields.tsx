import { useTranslation } from 'react-i18next';

import { SelectField } from '@/ui/form/ChoiceField';
import { StepperField } from '@/ui/form/StepperField';
import { MAX_DAILY_HOURS, MINUTE_STEP, splitHours, toHours } from '@contract/rules/hours';

import styles from './DurationFields.module.css';

export interface Duration {
  hours: string;
  minutes: string;
}

const MINUTES = Array.from({ length: 60 / MINUTE_STEP }, (_, quarter) =>
  String(quarter * MINUTE_STEP),
);

export function toDuration(total: number): Duration {
  const { hours, minutes } = splitHours(total);

  return { hours: String(hours), minutes: String(minutes) };
}

export const fromDuration = ({ hours, minutes }: Duration) =>
  Number(hours) + toHours(Number(minutes));

export function DurationFields() {
  const { t } = useTranslation('hours');

  return (
    <div className={styles.duration}>
      <StepperField name="hours" label={t('form.hours')} max={MAX_DAILY_HOURS} />
      <SelectField
        name="minutes"
        label={t('form.minutes')}
        options={MINUTES.map((value) => ({ value, label: value }))}
      />
    </div>
  );
}
