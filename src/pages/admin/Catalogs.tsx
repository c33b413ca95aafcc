import { useTranslation } from 'react-i18next';

import { catalogsFeature } from '@/backoffice/catalogs/model';
import { CatalogList, SectionEditor } from '@/backoffice/catalogs/ui';
import { PageHeader } from '@/ui/layout';
import { Tabs } from '@/ui/Tabs';
import { CATALOGS } from '@contract/api/admin/catalogs';
import { PROFILE_SECTIONS } from '@contract/rules/profile-questions';

export const features = [catalogsFeature];

export default function Catalogs() {
  const { t } = useTranslation('catalogs');

  const tabs = [
    ...CATALOGS.map((id) => ({ id, label: t(`${id}.tab`), content: <CatalogList catalog={id} /> })),
    ...PROFILE_SECTIONS.map((id) => ({
      id,
      label: t(`${id}.tab`),
      content: <SectionEditor section={id} />,
    })),
  ];

  return (
    <>
      <PageHeader title={t('title')} lead={t('lead')} />
      <Tabs label={t('title')} tabs={tabs} />
    </>
  );
}
