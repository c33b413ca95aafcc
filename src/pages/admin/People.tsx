import { useTranslation } from 'react-i18next';

import { staffFeature } from '@/backoffice/staff/model';
import { AddPersonButton, PeopleList } from '@/backoffice/staff/ui';
import { PageHeader } from '@/ui/layout';

export const features = [staffFeature];

export default function People() {
  const { t } = useTranslation(['staff', 'backoffice']);

  return (
    <>
      <PageHeader
        title={t('backoffice:nav.people')}
        lead={t('lead')}
        actions={<AddPersonButton />}
      />
      <PeopleList />
    </>
  );
}
