import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

import { useSubmit } from '@/store/use-operation';
import { Form } from '@/ui/form/Form';
import { SubmitButton } from '@/ui/form/SubmitButton';
import { PasswordField, TextField } from '@/ui/form/TextField';
import { problemsWith } from '@/ui/form/validation';
import { Stack } from '@/ui/layout';
import { credentials } from '@contract/api/session';

import { signIn } from '../sagas';

/** `children` are the ways out, under the main button. */
export function PasswordStep({ email, children }: { email: string; children: ReactNode }) {
  const { t } = useTranslation('session');
  const submit = useSubmit(signIn);

  return (
    <Form
      initialValues={{ email, password: '' }}
      validate={(values) => problemsWith(credentials, values)}
      onSubmit={submit}
    >
      {/* A password manager needs to see whose password this is. */}
      <TextField name="email" label={t('email')} type="email" autoComplete="username" readOnly />
      <PasswordField
        name="password"
        label={t('password')}
        autoComplete="current-password"
        autoFocus
      />

      <Stack gap="sm">
        <SubmitButton busyLabel={t('checking')}>{t('signIn')}</SubmitButton>
        {children}
      </Stack>
    </Form>
  );
}
