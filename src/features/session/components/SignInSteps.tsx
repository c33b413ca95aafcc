import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { useFlag } from '@/store/hooks';
import { Button } from '@/ui/Button';

import { EmailStep } from './EmailStep';
import { EmployeeStep, type EmployeeValues } from './EmployeeStep';
import { PasswordStep } from './PasswordStep';
import { SsoButton } from './SsoButton';

export function EmailSignIn() {
  const { t } = useTranslation('session');
  const [{ email, isKnown }, setStep] = useState({ email: '', isKnown: false });

  if (!isKnown)
    return (
      <EmailStep
        initialEmail={email}
        onKnown={(known) => setStep({ email: known, isKnown: true })}
      />
    );

  return (
    <PasswordStep identity={{ email }}>
      <Button variant="quiet" onClick={() => setStep({ email, isKnown: false })}>
        {t('back')}
      </Button>
    </PasswordStep>
  );
}

function EmployeeSignIn() {
  const { t } = useTranslation(['session', 'common']);
  const [values, setValues] = useState<EmployeeValues>({
    user_type: useFlag('employee_login') ? '' : 'employee',
    employee_number: '',
  });
  const [isIdentified, setIdentified] = useState(false);

  function askForPassword(given: EmployeeValues) {
    setValues(given);
    setIdentified(true);
  }

  if (!isIdentified) return <EmployeeStep initialValues={values} onDone={askForPassword} />;

  return (
    <PasswordStep
      identity={{
        employee_number: values.employee_number,
        ...(values.user_type === 'family' && { email: '' }),
      }}
    >
      <Button variant="quiet" onClick={() => setIdentified(false)}>
        {t('common:back')}
      </Button>
    </PasswordStep>
  );
}

/**
 * Two steps: who, then the password. Tenants that know people by number start from the number, and the
 * others offer it too, for staff who were activated by a code.
 */
export function SignInSteps() {
  const { t } = useTranslation('session');
  const [isByEmail, setByEmail] = useState(!useFlag('employee_login'));

  return (
    <>
      <SsoButton />
      {isByEmail ? <EmailSignIn /> : <EmployeeSignIn />}
      <Button variant="quiet" size="sm" onClick={() => setByEmail(!isByEmail)}>
        {t(isByEmail ? 'employee.byNumber' : 'employee.byEmail')}
      </Button>
    </>
  );
}
