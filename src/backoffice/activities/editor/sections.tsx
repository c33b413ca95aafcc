import { nanoid } from '@reduxjs/toolkit';
import { useFormikContext } from 'formik';
import { useTranslation } from 'react-i18next';

import { useFlag, useTenant } from '@/store/hooks';
import { useRead } from '@/store/use-operation';
import { CheckboxField, RadioField, SelectField } from '@/ui/form/ChoiceField';
import { ListField } from '@/ui/form/ListField';
import { RichTextField } from '@/ui/form/RichTextField';
import { TextAreaField, TextField } from '@/ui/form/TextField';
import { Card, Columns, Note } from '@/ui/layout';
import { ACCEPTANCES, ACTIVITY_LIMITS, MODALITIES } from '@contract/rules/activities';
import { TAG_COLORS } from '@contract/theme';

import { listCauses, listOrganizations } from '../operations';
import type { ActivityValues, LocationValues } from './values';

export function AboutSection() {
  const { t } = useTranslation(['backoffice', 'activities', 'common']);
  const causes = useRead(listCauses, { entity: useTenant().id }).data?.data ?? [];
  const organizations = useRead(listOrganizations, {}).data?.data ?? [];

  return (
    <Card title={t('editor.about')}>
      <TextField name="title" label={t('editor.title')} />
      <TextAreaField
        name="short_description"
        label={t('editor.summary')}
        hint={t('editor.summaryHint')}
        limit={ACTIVITY_LIMITS.shortDescription}
        rows={2}
      />
      <RichTextField name="description" label={t('activities:detail.description')} />

      <Columns>
        <SelectField
          name="cause_id"
          label={t('editor.cause')}
          hint={t('editor.causeHint')}
          blank={t('common:form.choose')}
          options={causes.map(({ id, title }) => ({ value: String(id), label: title }))}
        />
        <SelectField
          name="organization_id"
          label={t('activities:facts.beneficiary')}
          blank={t('common:form.choose')}
          options={organizations.map(({ id, bussiness_name }) => ({
            value: String(id),
            label: bussiness_name,
          }))}
        />
      </Columns>

      <Columns>
        <TextField name="alternative_type" label={t('editor.tag')} />
        <SelectField
          name="color_alternative_type"
          label={t('editor.tagColor')}
          options={TAG_COLORS.map((color) => ({ value: color, label: t(`colors.${color}`) }))}
        />
      </Columns>
    </Card>
  );
}

export function ScheduleSection() {
  const { t } = useTranslation(['backoffice', 'activities']);
  const { values } = useFormikContext<ActivityValues>();
  const zone = useTenant().time_zone.replaceAll('_', ' ');

  return (
    <Card title={t('editor.schedule')}>
      <Note>{t('editor.zone', { zone })}</Note>

      <Columns>
        <TextField name="activity_from" label={t('editor.start')} type="datetime-local" />
        <TextField name="activity_to" label={t('editor.end')} type="datetime-local" />
        {!values.continuous_activity && (
          <TextField name="deadline" label={t('activities.deadline')} type="date" />
        )}
      </Columns>

      <CheckboxField name="continuous_activity" label={t('editor.continuous')} />

      <RadioField
        name="modality"
        label={t('editor.modality')}
        options={MODALITIES.map((modality) => ({
          value: modality,
          label: t(`activities:modality.${modality}`),
        }))}
      />

      {(values.modality !== 'remote' || values.locations.length > 0) && (
        <ListField<LocationValues>
          name="locations"
          max={ACTIVITY_LIMITS.locations}
          addLabel={t('editor.addLocation')}
          titleOf={(number) => t('editor.location', { number })}
          blank={() => ({ key: nanoid(), address: '' })}
        >
          {(path) => <TextField name={`${path}.address`} label={t('editor.address')} />}
        </ListField>
      )}
    </Card>
  );
}

export function SeatsSection() {
  const { t } = useTranslation('backoffice');

  return (
    <Card title={t('editor.seats')}>
      <Columns>
        <TextField
          name="quota"
          label={t('editor.quota')}
          hint={t('editor.quotaHint')}
          inputMode="numeric"
        />
        {useFlag('has_hours') && (
          <TextField
            name="estimated_hours"
            label={t('editor.fixedHours')}
            hint={t('editor.fixedHoursHint')}
            inputMode="decimal"
          />
        )}
      </Columns>

      <RadioField
        name="acceptance"
        label={t('editor.acceptance')}
        options={ACCEPTANCES.map((acceptance) => ({
          value: acceptance,
          label: t(`editor.acceptances.${acceptance}`),
        }))}
      />
    </Card>
  );
}
