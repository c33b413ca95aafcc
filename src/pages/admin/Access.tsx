import { useTranslation } from 'react-i18next';

import { accessManagementFeature } from '@/backoffice/access/model';
import { ApiKeys, SsoSettings, TwoStepPolicy } from '@/backoffice/access/ui';
import { PageHeader } from '@/ui/layout';
import { Tabs } from '@/ui/Tabs';

export const features = [accessManagementFeature];

export default function Access() {
  const { t } = useTranslation(['access', 'backoffice']);

  const tabs = [
    { id: 'two-step', label: t('policy.tab'), content: <TwoStepPolicy /> },
    { id: 'sso', label: t('sso.title'), content: <SsoSettings /> },
    { id: 'keys', label: t('keys.title'), content: <ApiKeys /> },
  ];

  return (
    <>
      <PageHeader title={t('backoffice:nav.access')} lead={t('lead')} />
      <Tabs label={t('backoffice:nav.access')} tabs={tabs} />
    </>
  );
}
