import { useFormikContext } from 'formik';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { QuestionFields } from '@/features/questions/ui';
import { useTenant } from '@/store/hooks';
import { useRead, useSubmit } from '@/store/use-operation';
import { Alert } from '@/ui/Alert';
import { SelectField } from '@/ui/form/ChoiceField';
import { Form } from '@/ui/form/Form';
import { SubmitButton } from '@/ui/form/SubmitButton';
import { TextField } from '@/ui/form/TextField';
import { Columns, Note } from '@/ui/layout';
import { Loadable, Skeleton } from '@/ui/States';
import type { Question } from '@contract/api/questions';
import { ID_TYPES, PERSON_KINDS } from '@contract/person';
import { requiredToRegister } from '@contract/rules/registrations';
import { hasFlag } from '@contract/tenant';

import { listCustomFields, register } from '../sagas';
import { CaptchaField } from './CaptchaField';
import {
  asksForNumber,
  blankValues,
  problemsOf,
  toRegistration,
  type Values,
  type Variant,
} from './values';

function PersonFields({ variant }: { variant: Variant }) {
  const { t } = useTranslation(['registrations', 'profile', 'session', 'common']);
  const tenant = useTenant();
  const kind = useFormikContext<Values>().values.collaborator_type;

  const required = requiredToRegister(tenant, kind);
  const kinds = PERSON_KINDS.filter(
    (each) => each !== 'representative' || hasFlag(tenant, 'organization_login'),
  );

  return (
    <>
      <Columns>
        <TextField
          name="name"
          label={t('common:person.name')}
          autoComplete="given-name"
          isRequired
        />
        <TextField
          name="surname"
          label={t('common:person.surname')}
          autoComplete="family-name"
          isRequired
        />
      </Columns>
      <TextField
        name="email"
        label={t('session:email')}
        type="email"
        autoComplete="email"
        isRequired
      />

      {variant !== 'dialog' && (
        <TextField
          name="phone"
          label={t('common:person.phone')}
          type="tel"
          autoComplete="tel"
          isRequired
        />
      )}

      {variant === 'page' && (
        <SelectField
          name="collaborator_type"
          label={t('kind')}
          options={kinds.map((value) => ({ value, label: t(`common:kinds.${value}`) }))}
        />
      )}

      {asksForNumber(kind, required.employee_number) && (
        <TextField
          name="employee_number"
          label={t('session:employee.number')}
          hint={t(kind === 'family' ? 'relativeNumberHint' : 'session:employee.numberHint')}
          autoComplete="off"
          isRequired={required.employee_number}
        />
      )}

      {(kind === 'collaborator' || kind === 'representative') && (
        <TextField
          name="bussiness_name"
          label={t('common:person.organization')}
          autoComplete="organization"
          isRequired={required.bussiness_name}
        />
      )}

      {required.id_type && (
        <Columns>
          <SelectField
            name="id_type"
            label={t('common:person.idType')}
            blank={t('common:form.choose')}
            options={ID_TYPES.map((value) => ({
              value,
              label: t(`profile:idTypes.${value}`),
            }))}
            isRequired
          />
          <TextField
            name="id_number"
            label={t('common:person.idNumber')}
            autoComplete="off"
            isRequired
          />
        </Columns>
      )}
    </>
  );
}

function LoadedForm({ variant, questions }: { variant: Variant; questions: Question[] }) {
  const { t } = useTranslation(['registrations', 'common']);
  const tenant = useTenant();
  const submit = useSubmit(register);
  const [outcome, setOutcome] = useState<'reviewed' | 'confirmed'>();

  const requestOf = (values: Values) =>
    toRegistration(
      values,
      questions,
      requiredToRegister(tenant, values.collaborator_type).employee_number,
    );

  return (
    <Form
      initialValues={blankValues(variant)}
      validate={(values) => problemsOf(values, requestOf(values), { tenant, variant, questions })}
      onSubmit={(values) => submit({ registration: requestOf(values), captcha: values.captcha })}
      onSuccess={({ reviewed }) => setOutcome(reviewed ? 'reviewed' : 'confirmed')}
    >
      <Note>{t('common:form.requiredFields')}</Note>
      <PersonFields variant={variant} />
      <QuestionFields name="customFields" questions={questions} />
      <CaptchaField name="captcha" />

      <Note>
        {t('privacy')}{' '}
        <a href="/privacy" target="_blank" rel="noreferrer">
          {t('common:privacy')}
        </a>
      </Note>

      {outcome && (
        <Alert tone="success">
          <strong>{t(`${outcome}.title`)}</strong>
          <p>{t(`${outcome}.text`)}</p>
        </Alert>
      )}

      <SubmitButton disabled={outcome !== undefined} busyLabel={t('common:form.sending')}>
        {t('submit')}
      </SubmitButton>
    </Form>
  );
}

export function RegistrationForm({ variant }: { variant: Variant }) {
  const read = useRead(listCustomFields, { entity: useTenant().id });

  return (
    <Loadable read={read} skeleton={<Skeleton height="38rem" />}>
      {({ data }) => <LoadedForm variant={variant} questions={data} />}
    </Loadable>
  );
}
