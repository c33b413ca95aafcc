import { nanoid } from '@reduxjs/toolkit';
import { useFormikContext } from 'formik';
import { Image } from 'lucide-react';
import { useTranslation } from 'react-i18next';

import { QuestionBuilder } from '@/backoffice/questions/ui';
import { PlaceField } from '@/features/places/ui';
import { useFlag, useToday, useUploadProgress } from '@/store/hooks';
import { CheckboxField, CheckboxGroupField, RadioField } from '@/ui/form/ChoiceField';
import { ImageField } from '@/ui/form/ImageField';
import { ListField } from '@/ui/form/ListField';
import { TextAreaField, TextField } from '@/ui/form/TextField';
import { Columns, Note } from '@/ui/layout';
import { ACTIVITY_PHOTO_FORMATS } from '@contract/api/admin/activities';
import { ACCEPTANCES, ACTIVITY_LIMITS, MODALITIES, SHIFTS } from '@contract/rules/activities';
import { IMAGE_LIMITS } from '@contract/rules/images';

import styles from './ActivityEditor.module.css';
import type { ActivityValues, LocationValues, RecordingValues } from './values';

export function PhotoFields() {
  const { t } = useTranslation('editor');
  const { values } = useFormikContext<ActivityValues>();
  const progress = useUploadProgress();

  return (
    <ImageField
      name="image"
      label={t('photo.label')}
      hint={t('photo.hint', { max: IMAGE_LIMITS.megabytes })}
      chooseLabel={t(values.image ? 'photo.replace' : 'photo.choose')}
      removeLabel={t('photo.remove')}
      formats={ACTIVITY_PHOTO_FORMATS}
      progress={progress}
      preview={(address) =>
        address ? (
          <img src={address} alt="" className={styles.photo} />
        ) : (
          <span className={styles.noPhoto}>
            <Image />
          </span>
        )
      }
    />
  );
}

export function PlaceFields() {
  const { t } = useTranslation(['editor', 'activities']);
  const { values } = useFormikContext<ActivityValues>();

  return (
    <>
      <Columns>
        <RadioField
          name="modality"
          label={t('activities:facts.modality')}
          options={MODALITIES.map((value) => ({ value, label: t(`activities:modality.${value}`) }))}
        />
        <CheckboxGroupField
          name="shifts"
          label={t('activities:facts.shifts')}
          options={SHIFTS.map((value) => ({ value, label: t(`activities:shifts.${value}`) }))}
        />
      </Columns>

      {(values.modality !== 'remote' || values.locations.length > 0) && (
        <ListField<LocationValues>
          name="locations"
          max={ACTIVITY_LIMITS.locations}
          addLabel={t('addLocation')}
          titleOf={(number) => t('location', { number })}
          blank={() => ({ key: nanoid(), address: '', location_lat: null, location_lng: null })}
        >
          {(path) => <PlaceField name={path} label={t('address')} hint={t('pin.hint')} />}
        </ListField>
      )}
    </>
  );
}

export function ApplicationFields() {
  const { t } = useTranslation(['editor', 'activities']);

  return (
    <>
      <RadioField
        name="acceptance"
        label={t('acceptance')}
        options={ACCEPTANCES.map((value) => ({ value, label: t(`acceptances.${value}`) }))}
      />
      <CheckboxField name="hidden_button" label={t('byInvitation')} hint={t('byInvitationHint')} />
      {useFlag('premium') && (
        <CheckboxField name="is_premium" label={t('premium')} hint={t('premiumHint')} />
      )}
      <Columns>
        <TextField
          name="participants"
          label={t('activities:facts.participants')}
          hint={t('participantsHint')}
        />
        <TextField
          name="minimum_age"
          label={t('activities:facts.minimumAge')}
          hint={t('minimumAgeHint')}
          inputMode="numeric"
        />
      </Columns>

      {useFlag('banking') && (
        <TextAreaField
          name="requirements"
          label={t('activities:detail.requirements')}
          limit={ACTIVITY_LIMITS.requirements}
        />
      )}
      <TextAreaField
        name="terms_and_conditions"
        label={t('activities:detail.terms')}
        hint={t('termsHint')}
        limit={ACTIVITY_LIMITS.terms}
        rows={4}
      />

      <h4>{t('form')}</h4>
      <Note>{t('formHint')}</Note>
      <QuestionBuilder name="form.fields" />
    </>
  );
}

export function OutcomeFields() {
  const { t } = useTranslation('editor');

  return (
    <>
      {useFlag('has_hours') && (
        <>
          <TextField
            name="estimated_hours"
            label={t('fixedHours')}
            hint={t('fixedHoursHint')}
            inputMode="decimal"
          />
          <CheckboxField
            name="automate_hours_calculation"
            label={t('automaticHours')}
            hint={t('automaticHoursHint')}
          />
        </>
      )}

      <h4>{t('survey')}</h4>
      <Note>{t('surveyHint')}</Note>
      <QuestionBuilder name="survey.fields" />
    </>
  );
}

export function DonationFields() {
  const { t } = useTranslation(['editor', 'activities']);

  return (
    <Columns>
      <TextField
        name="url_donar"
        type="url"
        label={t('donation.link')}
        hint={t('donation.linkHint')}
      />
      <TextField
        name="url_donar_name"
        label={t('donation.name')}
        hint={t('donation.nameHint', { name: t('activities:donate.action') })}
      />
    </Columns>
  );
}

export function RecordingFields() {
  const { t } = useTranslation('editor');
  const today = useToday();

  return (
    <>
      <Note>{t('recording.hint')}</Note>
      <ListField<RecordingValues>
        isUnordered
        name="recordings"
        max={ACTIVITY_LIMITS.recordings}
        addLabel={t('recording.add')}
        titleOf={(number) => t('recording.numbered', { number })}
        blank={() => ({ key: nanoid(), name: '', date: today, url: '' })}
      >
        {(path) => (
          <Columns>
            <TextField name={`${path}.name`} label={t('recording.name')} />
            <TextField name={`${path}.date`} type="date" label={t('recording.date')} />
            <TextField name={`${path}.url`} type="url" label={t('recording.url')} />
          </Columns>
        )}
      </ListField>
    </>
  );
}
