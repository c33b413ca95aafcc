import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { Button } from '@/ui/Button';
import { Card, PageHeader } from '@/ui/layout';

import { AuthLayout } from './AuthLayout';
import { DemoAccounts } from './DemoAccounts';
import { EmailStep } from './EmailStep';
import { PasswordStep } from './PasswordStep';

export function SignInScreen() {
  const { t } = useTranslation('session');
  const [email, setEmail] = useState('');
  const [step, setStep] = useState<'email' | 'password'>('email');

  function askForPassword(knownEmail: string) {
    setEmail(knownEmail);
    setStep('password');
  }

  return (
    <AuthLayout>
      <PageHeader title={t('title')} lead={t('lead')} />

      <Card>
        {step === 'email' ? (
          <EmailStep initialEmail={email} onKnown={askForPassword} />
        ) : (
          <PasswordStep email={email}>
            <Button variant="quiet" onClick={() => setStep('email')}>
              {t('back')}
            </Button>
          </PasswordStep>
        )}
      </Card>

      <DemoAccounts />
    </AuthLayout>
  );
}
