import { Download } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';

import { useDownload } from '@/store/use-download';
import { useRead } from '@/store/use-operation';
import { Button } from '@/ui/Button';
import { useFormat } from '@/ui/format';
import { Card, Columns, Note, Row, Stack } from '@/ui/layout';
import { Loadable, Skeleton } from '@/ui/States';

import { downloadData, showPrivacy } from '../operations';
import { OwnRequests } from './OwnRequests';

export function OwnData() {
  const { t } = useTranslation(['privacy', 'common']);
  const format = useFormat();
  const archive = useDownload(downloadData);

  return (
    <Loadable read={useRead(showPrivacy, {})} skeleton={<Skeleton height="26rem" />}>
      {({ data: { acceptances, requests, response_days } }) => (
        <Stack gap="lg">
          <Columns>
            <Card title={t('archive.title')}>
              <Note>{t('archive.text')}</Note>
              <Row>
                <Button icon={Download} isBusy={archive.isBusy} onClick={() => archive.start({})}>
                  {archive.isBusy ? t('common:download.preparing') : t('archive.action')}
                </Button>
              </Row>
            </Card>

            <Card title={t('common:privacy')}>
              {acceptances.length === 0 && <Note>{t('notice.noneAccepted')}</Note>}
              {acceptances.map(({ version, accepted_at }) => (
                <Note key={version}>
                  {t('notice.acceptedOn', { version, date: format.dateTime(accepted_at) })}
                </Note>
              ))}
              <Row>
                <Link to="/privacy">{t('notice.current')}</Link>
              </Row>
            </Card>
          </Columns>

          <OwnRequests requests={requests} days={response_days} />
        </Stack>
      )}
    </Loadable>
  );
}
