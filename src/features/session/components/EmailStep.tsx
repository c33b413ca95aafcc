import { useTranslation } from 'react-i18next';

import { useSubmit } from '@/store/use-operation';
import { Form } from '@/ui/form/Form';
import { SubmitButton } from '@/ui/form/SubmitButton';
import { TextField } from '@/ui/form/TextField';
import { problemsWith } from '@/ui/form/validation';
import { credentials } from '@contract/api/session';

import { checkEmail } from '../sign-in';

const emailOnly = credentials.pick(['email']);

export function EmailStep({
  initialEmail,
  onKnown,
}: {
  initialEmail: string;
  onKnown(email: string): void;
}) {
  const { t } = useTranslation('session');
  const check = useSubmit(checkEmail);

  return (
    <Form
      initialValues={{ email: initialEmail }}
      validate={(values) => problemsWith(emailOnly, values)}
      onSubmit={({ email }) => check(email.trim())}
      onSuccess={onKnown}
    >
      <TextField
        name="email"
        label={t('email')}
        type="email"
        autoComplete="username"
        autoFocus={initialEmail !== ''}
      />
      <SubmitButton busyLabel={t('checking')}>{t('continue')}</SubmitButton>
    </Form>
  );
}
