import { useTranslation } from 'react-i18next';

import { accessFeature } from '@/features/access/model';
import { TwoStepCard } from '@/features/access/ui';
import { accountsFeature } from '@/features/accounts/model';
import { ChangePasswordCard } from '@/features/accounts/ui';
import { certificatesFeature } from '@/features/certificates/model';
import { WayBackNotice } from '@/features/certificates/ui';
import { placesFeature } from '@/features/places/model';
import { profileFeature } from '@/features/profile/model';
import { MissingData, ProfileCards } from '@/features/profile/ui';
import { PageHeader } from '@/ui/layout';

export const features = [
  profileFeature,
  placesFeature,
  accountsFeature,
  accessFeature,
  certificatesFeature,
];

export default function Profile() {
  const { t } = useTranslation('profile');

  return (
    <>
      <PageHeader title={t('title')} lead={t('lead')} />
      <WayBackNotice />
      <MissingData />
      <ProfileCards>
        <ChangePasswordCard />
        <TwoStepCard />
      </ProfileCards>
    </>
  );
}
