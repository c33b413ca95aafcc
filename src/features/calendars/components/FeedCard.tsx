import { CalendarPlus } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { SecretDialog } from '@/features/access/ui';
import { useNotify } from '@/store/hooks';
import { useCommand } from '@/store/use-command';
import { useRead, useSubmit } from '@/store/use-operation';
import { Badge } from '@/ui/Badge';
import { Button, ButtonLink } from '@/ui/Button';
import { ConfirmDialog } from '@/ui/form/FormDialog';
import { useFormat } from '@/ui/format';
import { Actions, Card, Note, Row } from '@/ui/layout';
import { Loadable, Skeleton } from '@/ui/States';

import { closeFeed, openFeed, showFeed } from '../operations';

/** The private address to which a calendar subscribes: making it, replacing it and switching it off. */
export function FeedCard() {
  const { t } = useTranslation('calendars');
  const format = useFormat();
  const notify = useNotify();
  const create = useCommand(openFeed, () => t('feed.created'));
  const replace = useSubmit(openFeed);
  const switchOff = useSubmit(closeFeed);

  const [asking, setAsking] = useState<'replace' | 'off'>();
  const [url, setUrl] = useState<string>();

  const question = (about: 'replace' | 'off') => ({
    title: t(`feed.${about}.title`),
    text: t(`feed.${about}.text`),
    submitLabel: t(`feed.${about}.action`),
    onClose: () => setAsking(undefined),
  });

  return (
    <Card title={t('feed.title')}>
      <Note>{t('feed.lead')}</Note>

      <Loadable read={useRead(showFeed, {})} skeleton={<Skeleton height="5.5rem" />}>
        {({ data: { created_at: since } }) => (
          <>
            <Row>
              <Badge tone={since ? 'success' : 'neutral'}>
                {t(since ? 'feed.isOn' : 'feed.isOff')}
              </Badge>
              {since && <Note>{t('feed.since', { date: format.date(since) })}</Note>}
            </Row>

            <Actions>
              {since ? (
                (['replace', 'off'] as const).map((about) => (
                  <Button key={about} variant="outline" onClick={() => setAsking(about)}>
                    {t(`feed.${about}.action`)}
                  </Button>
                ))
              ) : (
                <Button
                  variant="outline"
                  onClick={async () => setUrl((await create({}))?.data.url)}
                >
                  {t('feed.create')}
                </Button>
              )}
            </Actions>
          </>
        )}
      </Loadable>

      {asking === 'replace' && (
        <ConfirmDialog
          {...question('replace')}
          onSubmit={() => replace({})}
          onSuccess={({ data }) => setUrl(data.url)}
        />
      )}

      {asking === 'off' && (
        <ConfirmDialog
          {...question('off')}
          onSubmit={() => switchOff({})}
          onSuccess={() => notify(t('feed.off.done'))}
        />
      )}

      {url && (
        <SecretDialog
          title={t('feed.address.title')}
          text={t('feed.address.text')}
          secret={url}
          onDone={() => setUrl(undefined)}
        >
          <ButtonLink to={url.replace(/^https?/, 'webcal')} variant="soft" icon={CalendarPlus}>
            {t('feed.address.open')}
          </ButtonLink>
        </SecretDialog>
      )}
    </Card>
  );
}
