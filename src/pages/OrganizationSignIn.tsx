import { useTranslation } from 'react-i18next';
import { Link, Navigate } from 'react-router-dom';

import { signInFeature } from '@/features/session/model';
import { AuthLayout, AuthLinks, EmailSignIn } from '@/features/session/ui';
import { useCan, useViewer } from '@/store/hooks';
import { Card, PageHeader } from '@/ui/layout';

export const features = [signInFeature];

export default function OrganizationSignIn() {
  const { t } = useTranslation('session');
  const can = useCan();

  if (useViewer()) return <Navigate to={can('backoffice.enter') ? '/admin' : '/'} replace />;

  return (
    <AuthLayout>
      <PageHeader title={t('links.organizations')} lead={t('organizationLead')} />
      <Card>
        <EmailSignIn />
      </Card>
      <AuthLinks>
        <Link to="/register/responsible">{t('links.registerOrganization')}</Link>
        <Link to="/reset">{t('links.forgot')}</Link>
        <Link to="/">{t('backToStart')}</Link>
      </AuthLinks>
    </AuthLayout>
  );
}
