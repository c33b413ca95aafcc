import { Megaphone, Send, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { PagedTable } from '@/backoffice/lists/ui';
import { useCan, useNotify, useToday } from '@/store/hooks';
import { useRead, useSubmit } from '@/store/use-operation';
import { Button, IconButton } from '@/ui/Button';
import { type Column, RowActions } from '@/ui/DataTable';
import { ConfirmDialog } from '@/ui/form/FormDialog';
import { useFormat } from '@/ui/format';
import { Note, Row, Stack } from '@/ui/layout';
import { EmptyState } from '@/ui/States';
import { useUrlQuery } from '@/ui/use-url-query';
import type { Activity } from '@contract/api/activities';
import { adminOutreachApi, type SentMessage } from '@contract/api/admin/outreach';
import { openingRefusal } from '@contract/rules/applications';
import { isRetractable } from '@contract/rules/notifications';

import { listMessages, retractMessage } from '../operations';
import { AnnounceDialog } from './AnnounceDialog';
import { MessageDialog } from './MessageDialog';

function useColumns(onRetract: (id: number) => void): Column<SentMessage>[] {
  const { t } = useTranslation(['outreach', 'common']);
  const format = useFormat();

  return [
    {
      header: t('message'),
      kind: 'text',
      cell: (row) => (
        <>
          <strong>{t(`kinds.${row.kind}`)}</strong>
          <Note>{row.text}</Note>
        </>
      ),
    },
    {
      header: t('sent'),
      cell: (row) => (
        <>
          {format.dateTime(row.created_at)}
          <Note>{row.author}</Note>
        </>
      ),
    },
    { header: t('readBy'), cell: ({ read, recipients }) => t('readOf', { read, recipients }) },
    {
      header: t('common:table.actions'),
      kind: 'actions',
      cell: (row) =>
        isRetractable(row.kind) && (
          <RowActions>
            <IconButton
              icon={Trash2}
              size="sm"
              label={t('retract.submit')}
              onClick={() => onRetract(row.id)}
            />
          </RowActions>
        ),
    },
  ];
}

/** What has been sent about an activity, and the two ways of sending more. */
export function Messages({ activity }: { activity: Activity }) {
  const { t } = useTranslation('outreach');
  const can = useCan();
  const notify = useNotify();
  const today = useToday();
  const retract = useSubmit(retractMessage);

  const [query, change] = useUrlQuery(adminOutreachApi.messages.input, { id: activity.id });
  const read = useRead(listMessages, query);

  const [dialog, setDialog] = useState<'write' | 'announce' | { retractId: number }>();
  const close = () => setDialog(undefined);
  const columns = useColumns((retractId) => setDialog({ retractId }));

  return (
    <Stack>
      <Row>
        <Button variant="soft" icon={Send} disabled={!read.data} onClick={() => setDialog('write')}>
          {t('write.title')}
        </Button>
        {can('activities.announce') && !openingRefusal(activity, today) && (
          <Button variant="outline" icon={Megaphone} onClick={() => setDialog('announce')}>
            {t('announce.title')}
          </Button>
        )}
      </Row>

      <PagedTable
        label={t('tab')}
        read={read}
        columns={columns}
        onPage={(page) => change('page[number]', page)}
        empty={<EmptyState title={t('noneTitle')} text={t('noneText')} />}
      />

      {dialog === 'write' && read.data && (
        <MessageDialog activity={activity} sizes={read.data.groups} onClose={close} />
      )}
      {dialog === 'announce' && <AnnounceDialog activity={activity} onClose={close} />}
      {typeof dialog === 'object' && (
        <ConfirmDialog
          title={t('retract.title')}
          text={t('retract.text')}
          submitLabel={t('retract.submit')}
          onSubmit={() => retract({ id: dialog.retractId })}
          onSuccess={() => notify(t('retract.done'))}
          onClose={close}
        />
      )}
    </Stack>
  );
}
