import { useId } from 'react';
import { useTranslation } from 'react-i18next';

import { FamilyPicker, type FamilyValues, NO_FAMILY } from '@/features/families/ui';
import {
  answerProblems,
  type AnswerValues,
  toAnswers,
  unanswered,
} from '@/features/questions/model';
import { QuestionFields } from '@/features/questions/ui';
import { blankChoice, isEmptyChoice, type SlotChoice, toSlotIds } from '@/features/shifts/model';
import { SlotsField } from '@/features/shifts/ui';
import { useTenant, useUser } from '@/store/hooks';
import { useSubmit } from '@/store/use-operation';
import { Disclosure } from '@/ui/Disclosure';
import { CheckboxField } from '@/ui/form/ChoiceField';
import { Form } from '@/ui/form/Form';
import { DialogActions } from '@/ui/form/SubmitButton';
import { TextAreaField } from '@/ui/form/TextField';
import { problemsWith } from '@/ui/form/validation';
import { problemText, useFormat } from '@/ui/format';
import { Note } from '@/ui/layout';
import type { Activity } from '@contract/api/activities';
import { type ApplicationOutcome, applicationsApi } from '@contract/api/applications';
import { MAX_APPLICATION_COMMENT, needsComment } from '@contract/rules/applications';

import { applyToActivity, confirmPlace } from '../sagas';
import { useApplyWording } from './use-wording';

interface Values extends FamilyValues {
  slot_ids: SlotChoice;
  postulation_reason: string;
  forms: AnswerValues;
  policy_accept: boolean;
}

const BLANK = { ...NO_FAMILY, postulation_reason: '', forms: {}, policy_accept: false };

interface Props {
  activity: Activity;
  overlaps: ApplicationOutcome['overlaps'];
  onApplied(outcome: ApplicationOutcome): void;
  onCancel(): void;
}

export function ApplyForm({ activity, overlaps, onApplied, onCancel }: Props) {
  const { t } = useTranslation(['applications', 'common']);
  const format = useFormat();
  const wording = useApplyWording();
  const user = useUser();
  const isCommentRequired = needsComment(useTenant());
  const apply = useSubmit(applyToActivity);
  const confirm = useSubmit(confirmPlace);
  const missingId = useId();

  const isConsent = activity.pending_confirmation === 'consent';
  const questions = activity.form.fields;
  const lacksComment = (values: Values) =>
    isCommentRequired && values.postulation_reason.trim() === '';

  // Whoever added someone chose their shifts.
  const initialValues: Values = { ...BLANK, slot_ids: isConsent ? 'all' : blankChoice(activity) };

  const toApplication = ({ family_ids, guardian_consent, ...values }: Values) => ({
    ...values,
    ...(family_ids.length > 0 && { family_ids, guardian_consent }),
    user_id: user.id,
    activity_id: activity.id,
    slot_ids: toSlotIds(values.slot_ids),
    forms: toAnswers(questions, values.forms),
  });

  const missingIn = (values: Values) => [
    ...(isEmptyChoice(values.slot_ids) ? [t('form.missingSlot')] : []),
    ...(lacksComment(values) ? [t('form.missingComment')] : []),
    ...unanswered(questions, values.forms).map(({ name }) => t('form.missingAnswer', { name })),
    ...(values.policy_accept ? [] : [t('form.missingPolicy')]),
  ];

  return (
    <Form
      initialValues={initialValues}
      validate={(values) => ({
        ...problemsWith(applicationsApi.apply.input, { ...toApplication(values), forms: [] }),
        ...answerProblems('forms', questions, values.forms),
      })}
      onSubmit={(values) => (isConsent ? confirm : apply)(toApplication(values))}
      onSuccess={onApplied}
    >
      {({ values }) => (
        <>
          <Note>{t('common:form.requiredFields')}</Note>

          {activity.slot_summary && !isConsent && (
            <SlotsField activityId={activity.id} overlaps={overlaps} />
          )}

          <TextAreaField
            name="postulation_reason"
            label={t('form.comment')}
            limit={MAX_APPLICATION_COMMENT}
            isRequired={isCommentRequired}
            error={lacksComment(values) ? problemText({ code: 'comment_required' }) : undefined}
          />

          <QuestionFields name="forms" questions={questions} />

          {!isConsent && <FamilyPicker activity={activity} slotIds={toSlotIds(values.slot_ids)} />}

          <Disclosure label={t('form.readTerms')} text={activity.terms_and_conditions} />

          <CheckboxField name="policy_accept" label={t('form.policy')} isRequired />

          <Note id={missingId} hidden={missingIn(values).length === 0}>
            {t('form.missing', { list: format.list(missingIn(values)) })}
          </Note>

          <DialogActions
            disabled={missingIn(values).length > 0}
            aria-describedby={missingIn(values).length > 0 ? missingId : undefined}
            busyLabel={t('common:form.sending')}
            onCancel={onCancel}
          >
            {isConsent ? t('confirm.yes') : t(`${wording}.submit`)}
          </DialogActions>
        </>
      )}
    </Form>
  );
}
