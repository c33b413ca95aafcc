import { useTranslation } from 'react-i18next';
import { Link, useLocation, useParams } from 'react-router-dom';

import { accountsFeature } from '@/features/accounts/model';
import { ResetPasswordForm } from '@/features/accounts/ui';
import { AuthCard } from '@/features/session/ui';
import { ButtonLink } from '@/ui/Button';

export const features = [accountsFeature];

export default function ResetPassword() {
  const { t } = useTranslation(['accounts', 'session']);
  // It may say where to go after signing in.
  const { search } = useLocation();

  return (
    <AuthCard
      title={t('reset.title')}
      lead={t('reset.lead')}
      links={<Link to="/reset">{t('reset.another')}</Link>}
    >
      <ResetPasswordForm
        token={useParams().id}
        next={<ButtonLink to={`/login${search}`}>{t('session:signIn')}</ButtonLink>}
      />
    </AuthCard>
  );
}
