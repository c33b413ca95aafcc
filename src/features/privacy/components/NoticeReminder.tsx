import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { usePrivacyNotice } from '@/features/accounts/model';
import { useNotify } from '@/store/hooks';
import { useSubmit } from '@/store/use-operation';
import { Alert } from '@/ui/Alert';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { Form } from '@/ui/form/Form';
import { SubmitButton } from '@/ui/form/SubmitButton';
import { useFormat } from '@/ui/format';
import { Actions, Note, Row } from '@/ui/layout';
import { RichText } from '@/ui/RichText';
import { Loadable, Skeleton } from '@/ui/States';

import { acceptNotice } from '../operations';
import styles from './NoticeReminder.module.css';

function NoticeDialog({ onClose }: { onClose(): void }) {
  const { t } = useTranslation(['privacy', 'common']);
  const format = useFormat();
  const notify = useNotify();
  const accept = useSubmit(acceptNotice);

  async function submit(version: number) {
    const outcome = await accept({ version });

    // Accepting takes the reminder away, and with it the form that would have said so.
    if (outcome.ok) notify(t('notice.accepted'));

    return outcome;
  }

  return (
    <Dialog isWide title={t('common:privacy')} onClose={onClose}>
      <Loadable read={usePrivacyNotice()} skeleton={<Skeleton height="20rem" />}>
        {({ data: { version, text, published_at } }) => (
          <Form initialValues={{}} onSubmit={() => submit(version)} onSuccess={onClose}>
            {published_at && (
              <Note>{t('notice.versionOf', { version, date: format.date(published_at) })}</Note>
            )}
            <RichText html={text} />
            <Actions>
              <Button variant="outline" onClick={onClose}>
                {t('notice.later')}
              </Button>
              <SubmitButton>{t('notice.accept')}</SubmitButton>
            </Actions>
          </Form>
        )}
      </Loadable>
    </Dialog>
  );
}

/** Heads every page until the latest notice is accepted. It blocks nothing, since one may disagree. */
export function NoticeReminder() {
  const { t } = useTranslation('privacy');
  const [isReading, setReading] = useState(false);

  return (
    <>
      <div className={styles.reminder}>
        <Alert tone="info">
          <Row>
            {t('notice.due')}
            <Button size="sm" onClick={() => setReading(true)}>
              {t('notice.read')}
            </Button>
          </Row>
        </Alert>
      </div>

      {isReading && <NoticeDialog onClose={() => setReading(false)} />}
    </>
  );
}
