import { useFormikContext } from 'formik';
import { useTranslation } from 'react-i18next';

import { useTenant } from '@/store/hooks';
import { CheckboxField } from '@/ui/form/ChoiceField';
import { RichTextField } from '@/ui/form/RichTextField';
import { TextAreaField, TextField } from '@/ui/form/TextField';
import { Card, Columns, Note } from '@/ui/layout';
import type { Activity } from '@contract/api/activities';
import { ACTIVITY_LIMITS } from '@contract/rules/activities';

import type { ActivityValues } from './values';

/** All that publishing needs. */
export function Basics({ original }: { original: Activity | undefined }) {
  const { t } = useTranslation(['editor', 'backoffice', 'activities']);
  const { values } = useFormikContext<ActivityValues>();
  const zone = useTenant().time_zone.replaceAll('_', ' ');
  const followsSlots = !!original?.slot_summary;

  return (
    <Card title={t('basics')}>
      <TextField name="title" label={t('title')} />
      <TextAreaField
        name="short_description"
        label={t('summary')}
        hint={t('summaryHint')}
        limit={ACTIVITY_LIMITS.shortDescription}
        rows={2}
      />

      {followsSlots ? (
        <Note>{t('followsSlots')}</Note>
      ) : (
        <Columns>
          <TextField
            name="activity_from"
            label={t('start')}
            hint={t('zone', { zone })}
            type="datetime-local"
          />
          <TextField name="activity_to" label={t('end')} type="datetime-local" />
        </Columns>
      )}

      <Columns>
        {!followsSlots && (
          <TextField name="quota" label={t('quota')} hint={t('quotaHint')} inputMode="numeric" />
        )}
        {!values.continuous_activity && (
          <TextField name="deadline" label={t('backoffice:activities.deadline')} type="date" />
        )}
      </Columns>

      <CheckboxField name="continuous_activity" label={t('continuous')} />
      <RichTextField name="description" label={t('activities:detail.description')} />
    </Card>
  );
}
