import { useTranslation } from 'react-i18next';

import { accessFeature } from '@/features/access/model';
import { TwoStepCard } from '@/features/access/ui';
import { accountsFeature } from '@/features/accounts/model';
import { ChangePasswordCard } from '@/features/accounts/ui';
import { calendarsFeature } from '@/features/calendars/model';
import { FeedCard } from '@/features/calendars/ui';
import { certificatesFeature } from '@/features/certificates/model';
import { WayBackNotice } from '@/features/certificates/ui';
import { contactsFeature } from '@/features/contacts/model';
import { ContactsButton } from '@/features/contacts/ui';
import { familiesFeature } from '@/features/families/model';
import { FamilyCard } from '@/features/families/ui';
import { placesFeature } from '@/features/places/model';
import { profileFeature } from '@/features/profile/model';
import { MissingData, ProfileCards } from '@/features/profile/ui';
import { useUser } from '@/store/hooks';
import { PageHeader } from '@/ui/layout';

export const features = [
  profileFeature,
  placesFeature,
  accountsFeature,
  accessFeature,
  certificatesFeature,
  familiesFeature,
  calendarsFeature,
  contactsFeature,
];

export default function Profile() {
  const { t } = useTranslation('profile');
  const isComplete = !useUser().must_complete_profile;

  return (
    <>
      <PageHeader title={t('title')} lead={t('lead')} actions={isComplete && <ContactsButton />} />
      <WayBackNotice />
      <MissingData />
      <ProfileCards>
        {isComplete && <FamilyCard />}
        {isComplete && <FeedCard />}
        <ChangePasswordCard />
        <TwoStepCard />
      </ProfileCards>
    </>
  );
}
