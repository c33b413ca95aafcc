import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';

import { registrationsFeature } from '@/features/registrations/model';
import { RegistrationForm } from '@/features/registrations/ui';
import { AuthCard } from '@/features/session/ui';

export const features = [registrationsFeature];

export default function Register() {
  const { t } = useTranslation(['registrations', 'session']);

  return (
    <AuthCard
      title={t('title')}
      lead={t('lead')}
      links={<Link to="/login">{t('session:links.signIn')}</Link>}
    >
      <RegistrationForm variant="page" />
    </AuthCard>
  );
}
