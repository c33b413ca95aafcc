import { useFormikContext } from 'formik';
import { CalendarPlus } from 'lucide-react';
import { useTranslation } from 'react-i18next';

import { Button } from '@/ui/Button';
import { CheckboxField } from '@/ui/form/ChoiceField';
import { RichTextField } from '@/ui/form/RichTextField';
import { TextAreaField, TextField } from '@/ui/form/TextField';
import { useFormat } from '@/ui/format';
import { Card, Columns, Note, Row } from '@/ui/layout';
import type { Activity } from '@contract/api/activities';
import { ACTIVITY_LIMITS } from '@contract/rules/activities';

import type { ActivityValues } from './values';

interface Props {
  original: Activity | undefined;
  /** Shifts belong to a saved activity, so this saves it first. */
  onAddShifts(): void;
}

/** All that publishing needs. */
export function Basics({ original, onAddShifts }: Props) {
  const { t } = useTranslation(['editor', 'backoffice', 'activities']);
  const { values, isSubmitting } = useFormikContext<ActivityValues>();
  const zone = useFormat().zone();
  const followsSlots = !!original?.slot_summary;

  return (
    <Card title={t('basics')}>
      <TextField name="title" label={t('title')} />
      <TextAreaField
        name="short_description"
        label={t('summary')}
        hint={t('summaryHint')}
        limit={ACTIVITY_LIMITS.shortDescription}
        rows={3}
      />

      {followsSlots ? (
        <Note>{t('followsSlots')}</Note>
      ) : (
        <>
          <Columns>
            <TextField
              name="activity_from"
              label={t('start')}
              hint={t('backoffice:zone', { zone })}
              type="datetime-local"
            />
            <TextField name="activity_to" label={t('end')} type="datetime-local" />
          </Columns>
          <Row>
            <Note>{t('severalTimes')}</Note>
            <Button
              variant="outline"
              size="sm"
              icon={CalendarPlus}
              disabled={isSubmitting}
              onClick={onAddShifts}
            >
              {t('addShifts')}
            </Button>
          </Row>
        </>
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
