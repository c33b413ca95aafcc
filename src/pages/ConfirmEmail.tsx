import { useTranslation } from 'react-i18next';
import { Link, useParams } from 'react-router-dom';

import { accountsFeature } from '@/features/accounts/model';
import { ConfirmEmailForm } from '@/features/accounts/ui';
import { AuthCard } from '@/features/session/ui';

export const features = [accountsFeature];

export default function ConfirmEmail() {
  const { t } = useTranslation(['accounts', 'session']);

  return (
    <AuthCard
      title={t('confirm.title')}
      lead={t('confirm.lead')}
      links={
        <Link to="/" reloadDocument>
          {t('session:backToStart')}
        </Link>
      }
    >
      <ConfirmEmailForm token={useParams().id ?? ''} />
    </AuthCard>
  );
}
