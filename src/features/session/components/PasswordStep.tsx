import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

import { useSubmit } from '@/store/use-operation';
import { Form } from '@/ui/form/Form';
import { SubmitButton } from '@/ui/form/SubmitButton';
import { PasswordField, TextField } from '@/ui/form/TextField';
import { problemsWith } from '@/ui/form/validation';
import { Stack } from '@/ui/layout';
import { credentials } from '@contract/api/session';

import { type Identity, signIn } from '../sign-in';
import { useSecondStep } from './SecondStep';

const passwordOnly = credentials.pick(['password']);

/** An empty email in `identity` is asked for here. `children` are the ways out, under the main button. */
export function PasswordStep({ identity, children }: { identity: Identity; children: ReactNode }) {
  const { t } = useTranslation('session');
  const submit = useSubmit(signIn);
  const secondStep = useSecondStep();
  const asksEmail = identity.email === '';

  return (
    <>
      <Form
        initialValues={{ ...identity, password: '' }}
        validate={(values) =>
          problemsWith(identity.email === undefined ? passwordOnly : credentials, values)
        }
        onSubmit={submit}
        onSuccess={secondStep.follow}
      >
        {/* A password manager needs to see whose password this is. */}
        {identity.employee_number !== undefined && (
          <TextField
            name="employee_number"
            label={t('employee.number')}
            autoComplete={asksEmail ? 'off' : 'username'}
            readOnly
          />
        )}
        {identity.email !== undefined && (
          <TextField
            name="email"
            label={t('email')}
            type="email"
            autoComplete="username"
            readOnly={!asksEmail}
            autoFocus={asksEmail}
          />
        )}
        <PasswordField
          name="password"
          label={t('password')}
          autoComplete="current-password"
          autoFocus={!asksEmail}
        />

        <Stack gap="sm">
          <SubmitButton busyLabel={t('checking')}>{t('signIn')}</SubmitButton>
          {children}
        </Stack>
      </Form>
      {secondStep.dialog}
    </>
  );
}
