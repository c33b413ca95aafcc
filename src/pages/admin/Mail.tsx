import { useTranslation } from 'react-i18next';

import { mailFeature } from '@/backoffice/mail/model';
import { MailList } from '@/backoffice/mail/ui';
import { PageHeader } from '@/ui/layout';

export const features = [mailFeature];

export default function Mail() {
  const { t } = useTranslation(['mail', 'backoffice']);

  return (
    <>
      <PageHeader title={t('backoffice:nav.mail')} lead={t('log.lead')} />
      <MailList />
    </>
  );
}
