import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { useSubmit } from '@/store/use-operation';
import { Alert } from '@/ui/Alert';
import { Form } from '@/ui/form/Form';
import { SubmitButton } from '@/ui/form/SubmitButton';

import { confirmEmail } from '../operations';

/** It waits for a click, so that no scanner that opens the link confirms an address for its owner. */
export function ConfirmEmailForm({ token }: { token: string }) {
  const { t } = useTranslation('accounts');
  const submit = useSubmit(confirmEmail);
  const [message, setMessage] = useState<string>();

  if (message) return <Alert tone="success">{message}</Alert>;

  return (
    <Form
      initialValues={{ token }}
      onSubmit={submit}
      onSuccess={(reply) => setMessage(reply.message)}
    >
      <SubmitButton>{t('confirm.submit')}</SubmitButton>
    </Form>
  );
}
