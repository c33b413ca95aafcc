import { useFormikContext } from 'formik';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { useSubmit } from '@/store/use-operation';
import { Alert } from '@/ui/Alert';
import { Button } from '@/ui/Button';
import { failureText } from '@/ui/format';
import { Row, Stack } from '@/ui/layout';
import type { Profile } from '@contract/api/profile';
import type { Failure } from '@contract/failure';

import { cancelEmailChange } from '../sagas';

/** A new email that awaits its confirmation, and the way to call it off. */
export function PendingEmail({ profile }: { profile: Profile }) {
  const { t } = useTranslation('profile');
  const { setFieldValue } = useFormikContext();
  const submit = useSubmit(cancelEmailChange);
  const [failure, setFailure] = useState<Failure>();

  if (!profile.pending_email) return null;

  async function cancel() {
    const outcome = await submit({ pending_email: null });

    setFailure(outcome.ok ? undefined : outcome.failure);
    if (outcome.ok) await setFieldValue('email', profile.email ?? '');
  }

  return (
    <Alert tone="info">
      <Stack gap="sm">
        <p>{t('pendingEmail', { email: profile.pending_email })}</p>
        {failure && <p>{failureText(failure)}</p>}
        <Row>
          <Button variant="outline" size="sm" onClick={cancel}>
            {t('cancelEmail')}
          </Button>
        </Row>
      </Stack>
    </Alert>
  );
}
