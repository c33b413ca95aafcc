import { useTranslation } from 'react-i18next';

import { passesFeature } from '@/features/checkin/model';
import { MyPasses } from '@/features/checkin/ui';
import { PageHeader } from '@/ui/layout';

export const features = [passesFeature];

export default function Passes() {
  const { t } = useTranslation('checkin');

  return (
    <>
      <PageHeader title={t('passes.title')} lead={t('passes.lead')} />
      <MyPasses />
    </>
  );
}
