import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';

import { accountsFeature, usePrivacyNotice } from '@/features/accounts/model';
import { AuthCard } from '@/features/session/ui';
import { Note } from '@/ui/layout';
import { RichText } from '@/ui/RichText';
import { Loadable, Skeleton } from '@/ui/States';

export const features = [accountsFeature];

export default function Privacy() {
  const { t } = useTranslation(['accounts', 'session', 'common']);

  return (
    <AuthCard title={t('common:privacy')} links={<Link to="/">{t('session:backToStart')}</Link>}>
      <Loadable read={usePrivacyNotice()} skeleton={<Skeleton height="24rem" />}>
        {({ data }) =>
          data.text ? <RichText html={data.text} /> : <Note>{t('noPrivacyNotice')}</Note>
        }
      </Loadable>
    </AuthCard>
  );
}
