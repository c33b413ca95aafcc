import { useTranslation } from 'react-i18next';
import { Link, Navigate } from 'react-router-dom';

import { signInFeature } from '@/features/session/model';
import { AuthLayout, AuthLinks, DemoAccounts, SignInSteps } from '@/features/session/ui';
import { useFlag, useViewer } from '@/store/hooks';
import { Card, PageHeader } from '@/ui/layout';
import { useReturnPath } from '@/ui/use-return-path';

export const features = [signInFeature];

export default function SignIn() {
  const { t } = useTranslation('session');
  const returnPath = useReturnPath();
  const welcomesOrganizations = useFlag('organization_login');
  const showsTalents = useFlag('public_talents');

  if (useViewer()) return <Navigate to={returnPath} replace />;

  return (
    <AuthLayout>
      <PageHeader title={t('title')} lead={t('lead')} />
      <Card>
        <SignInSteps />
      </Card>
      <AuthLinks>
        <Link to="/register">{t('links.register')}</Link>
        <Link to="/reset">{t('links.forgot')}</Link>
        <Link to="/activate">{t('links.activate')}</Link>
        {welcomesOrganizations && <Link to="/login/organization">{t('links.organizations')}</Link>}
        {showsTalents && <Link to="/talents">{t('links.talents')}</Link>}
      </AuthLinks>
      <DemoAccounts />
    </AuthLayout>
  );
}
