import { useTranslation } from 'react-i18next';
import { Link, Navigate } from 'react-router-dom';

import { accountsFeature } from '@/features/accounts/model';
import { ActivateForm } from '@/features/accounts/ui';
import { signInFeature } from '@/features/session/model';
import { AuthCard } from '@/features/session/ui';
import { useViewer } from '@/store/hooks';

export const features = [accountsFeature, signInFeature];

export default function Activate() {
  const { t } = useTranslation(['accounts', 'session']);

  if (useViewer()) return <Navigate to="/" replace />;

  return (
    <AuthCard
      title={t('activate.title')}
      lead={t('activate.lead')}
      links={<Link to="/login">{t('session:links.signIn')}</Link>}
    >
      <ActivateForm />
    </AuthCard>
  );
}
