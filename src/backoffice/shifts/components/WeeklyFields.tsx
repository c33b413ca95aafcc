import { useFormikContext } from 'formik';
import { useTranslation } from 'react-i18next';

import { CheckboxField, CheckboxGroupField } from '@/ui/form/ChoiceField';
import { TextField } from '@/ui/form/TextField';
import { daysOfRule, SLOT_LIMITS, WEEKDAYS } from '@contract/rules/shifts';
import { addDays, isDay } from '@contract/time';

import type { SlotValues } from '../values';

const A_SUNDAY = '2023-12-31';

/** How many shifts the rule would make, once it is complete and within its limit. */
function countOf({ starts_at, weekly: { weekdays, until } }: SlotValues): number {
  const first = starts_at.slice(0, 10);
  const isSound = isDay(first) && isDay(until) && until <= addDays(first, SLOT_LIMITS.ruleDays);

  return isSound ? daysOfRule(first, until, weekdays.map(Number)).length : 0;
}

export function WeeklyFields() {
  const { t, i18n } = useTranslation('shifts');
  const { values } = useFormikContext<SlotValues>();

  const names = new Intl.DateTimeFormat(i18n.language, { weekday: 'short', timeZone: 'UTC' });
  const count = countOf(values);

  return (
    <>
      <CheckboxField name="repeats" label={t('form.repeats')} />

      {values.repeats && (
        <>
          <CheckboxGroupField
            isRequired
            name="weekly.weekdays"
            label={t('form.weekdays')}
            options={WEEKDAYS.map((day) => ({
              value: String(day),
              label: names.format(new Date(addDays(A_SUNDAY, day))),
            }))}
          />
          <TextField
            isRequired
            name="weekly.until"
            type="date"
            label={t('form.until')}
            hint={count > 0 ? t('form.makes', { count }) : t('form.limits', SLOT_LIMITS)}
          />
        </>
      )}
    </>
  );
}
