import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';

import { useSubmit } from '@/store/use-operation';
import { Alert } from '@/ui/Alert';
import { Form } from '@/ui/form/Form';
import { SubmitButton } from '@/ui/form/SubmitButton';
import { TextField } from '@/ui/form/TextField';
import { problemsWith } from '@/ui/form/validation';
import { problemText } from '@/ui/format';
import { accountsApi } from '@contract/api/accounts';

import { resetPassword } from '../operations';
import { NewPasswordFields, NO_PASSWORD } from './NewPasswordFields';

/** `next` is the way on to sign-in, once the password is set. */
export function ResetPasswordForm({ token, next }: { token: string | undefined; next: ReactNode }) {
  const { t } = useTranslation(['accounts', 'session']);
  const submit = useSubmit(resetPassword);
  const [message, setMessage] = useState<string>();

  if (!token) return <Alert tone="danger">{problemText({ code: 'link_invalid' })}</Alert>;

  if (message) {
    return (
      <>
        <Alert tone="success">{message}</Alert>
        {next}
      </>
    );
  }

  return (
    <Form
      initialValues={{ ...NO_PASSWORD, email: '', token }}
      validate={(values) => problemsWith(accountsApi.reset.input, values)}
      onSubmit={submit}
      onSuccess={(reply) => setMessage(reply.message)}
    >
      <TextField name="email" label={t('session:email')} type="email" autoComplete="username" />
      <NewPasswordFields />
      <SubmitButton>{t('reset.submit')}</SubmitButton>
    </Form>
  );
}
