import { useTranslation } from 'react-i18next';

import { contactsFeature } from '@/features/contacts/model';
import { hoursFeature } from '@/features/hours/model';
import { AddHoursButton, ExportHoursMenu, HoursHistory } from '@/features/hours/ui';
import { toursFeature } from '@/features/tours/model';
import { Tour } from '@/features/tours/ui';
import { PageHeader } from '@/ui/layout';

export const features = [hoursFeature, toursFeature, contactsFeature];

export default function MyHours() {
  const { t } = useTranslation('hours');

  return (
    <>
      <PageHeader
        title={t('title')}
        lead={t('lead')}
        actions={
          <>
            <Tour section="hours" />
            <ExportHoursMenu />
            <AddHoursButton />
          </>
        }
      />
      <HoursHistory />
    </>
  );
}
