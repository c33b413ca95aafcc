import { Eye } from 'lucide-react';
import { useTranslation } from 'react-i18next';

import { contentFeature } from '@/backoffice/content/model';
import { InitiativeList } from '@/backoffice/content/ui';
import { communityFeature } from '@/features/community/model';
import { ButtonLink } from '@/ui/Button';
import { PageHeader } from '@/ui/layout';

export const features = [communityFeature, contentFeature];

export default function Community() {
  const { t } = useTranslation(['content', 'common']);

  const toPage = (
    <ButtonLink to="/community" variant="outline" icon={Eye}>
      {t('initiatives.seePage')}
    </ButtonLink>
  );

  return (
    <>
      <PageHeader
        title={t('common:nav.community')}
        lead={t('initiatives.pageLead')}
        actions={toPage}
      />
      <InitiativeList />
    </>
  );
}
