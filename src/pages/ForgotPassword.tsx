import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';

import { accountsFeature } from '@/features/accounts/model';
import { ForgotPasswordForm } from '@/features/accounts/ui';
import { AuthCard } from '@/features/session/ui';

export const features = [accountsFeature];

export default function ForgotPassword() {
  const { t } = useTranslation(['accounts', 'session']);

  return (
    <AuthCard
      title={t('forgot.title')}
      lead={t('forgot.lead')}
      links={<Link to="/login">{t('session:links.signIn')}</Link>}
    >
      <ForgotPasswordForm />
    </AuthCard>
  );
}
