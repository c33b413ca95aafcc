import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { useUser } from '@/store/hooks';
import { useSubmit } from '@/store/use-operation';
import { Alert } from '@/ui/Alert';
import { Form } from '@/ui/form/Form';
import { SubmitButton } from '@/ui/form/SubmitButton';
import { PasswordField } from '@/ui/form/TextField';
import { problemsWith } from '@/ui/form/validation';
import { Actions, Card, Note } from '@/ui/layout';
import { newPassword } from '@contract/api/accounts';
import { problem } from '@contract/problems';

import { changePassword } from '../operations';
import { NewPasswordFields, NO_PASSWORD } from './NewPasswordFields';

export function ChangePasswordCard() {
  const { t } = useTranslation('accounts');
  const user = useUser();
  const submit = useSubmit(changePassword);

  // Each change starts an empty form, so that no password stays on screen.
  const [{ changes, message }, setDone] = useState({ changes: 0, message: '' });

  return (
    <Card title={t('change.title')}>
      <Note>{t('change.lead')}</Note>

      <Form
        key={changes}
        initialValues={{ ...NO_PASSWORD, current_password: '' }}
        validate={(values) => ({
          ...(values.current_password === '' && { current_password: problem('required') }),
          ...problemsWith(newPassword, values),
        })}
        onSubmit={(values) => submit({ ...values, user_id: user.id })}
        onSuccess={(reply) => setDone({ changes: changes + 1, message: reply.message })}
      >
        {({ dirty }) => (
          <>
            <PasswordField
              name="current_password"
              label={t('change.current')}
              autoComplete="current-password"
            />
            <NewPasswordFields />
            {message && !dirty && <Alert tone="success">{message}</Alert>}
            <Actions>
              <SubmitButton variant="outline">{t('change.submit')}</SubmitButton>
            </Actions>
          </>
        )}
      </Form>
    </Card>
  );
}
