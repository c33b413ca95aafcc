import { useTranslation } from 'react-i18next';

import { useSecondStep } from '@/features/session/ui';
import { useSubmit } from '@/store/use-operation';
import { Form } from '@/ui/form/Form';
import { SubmitButton } from '@/ui/form/SubmitButton';
import { TextField } from '@/ui/form/TextField';
import { problemsWith } from '@/ui/form/validation';
import { accountsApi } from '@contract/api/accounts';

import { activate } from '../operations';
import { NewPasswordFields, NO_PASSWORD } from './NewPasswordFields';

export function ActivateForm() {
  const { t } = useTranslation(['accounts', 'session']);
  const secondStep = useSecondStep();

  return (
    <>
      <Form
        initialValues={{ employee_number: '', code: '', ...NO_PASSWORD }}
        validate={(values) => problemsWith(accountsApi.activate.input, values)}
        onSubmit={useSubmit(activate)}
        onSuccess={secondStep.follow}
      >
        <TextField
          name="employee_number"
          label={t('session:employee.number')}
          autoComplete="username"
        />
        <TextField
          name="code"
          label={t('activate.code')}
          hint={t('activate.codeHint')}
          autoComplete="one-time-code"
        />
        <NewPasswordFields />
        <SubmitButton>{t('activate.submit')}</SubmitButton>
      </Form>
      {secondStep.dialog}
    </>
  );
}
