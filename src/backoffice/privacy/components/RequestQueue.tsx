import { Reply, Trash2, X } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { ManagedList } from '@/backoffice/lists/ui';
import { RequestBadge } from '@/features/privacy/ui';
import { useToday } from '@/store/hooks';
import { Badge } from '@/ui/Badge';
import { Button, IconButton } from '@/ui/Button';
import { type Column, RowActions } from '@/ui/DataTable';
import { useFormat } from '@/ui/format';
import { PersonIdentity } from '@/ui/Identity';
import { Note, Stack } from '@/ui/layout';
import { EmptyState } from '@/ui/States';
import { adminPrivacyApi, type QueuedRequest } from '@contract/api/admin/privacy';
import { REQUEST_STATES } from '@contract/rules/privacy';

import { listRequests } from '../operations';
import { AnswerDialog } from './AnswerDialog';
import { EraseDialog } from './EraseDialog';

export function RequestQueue() {
  const { t } = useTranslation(['privacy', 'backoffice', 'common']);
  const format = useFormat();
  const today = useToday();
  const [task, setTask] = useState<{ kind: 'answer' | 'erase'; request: QueuedRequest }>();
  const close = () => setTask(undefined);

  function actionsOf(request: QueuedRequest) {
    const opens = (kind: 'answer' | 'erase') => () => setTask({ kind, request });

    return (
      <RowActions>
        {request.kind === 'erasure' ? (
          <>
            <Button variant="soft" size="sm" icon={Trash2} onClick={opens('erase')}>
              {t('admin.erase')}
            </Button>
            <IconButton icon={X} size="sm" label={t('admin.decline')} onClick={opens('answer')} />
          </>
        ) : (
          <Button variant="soft" size="sm" icon={Reply} onClick={opens('answer')}>
            {t('admin.answer')}
          </Button>
        )}
      </RowActions>
    );
  }

  const columns: Column<QueuedRequest>[] = [
    {
      header: t('backoffice:list.person'),
      sort: 'name',
      kind: 'title',
      cell: ({ person }) => <PersonIdentity person={person} detail={person.email} />,
    },
    {
      header: t('requests.request'),
      kind: 'text',
      cell: ({ kind, details, answer }) => (
        <Stack gap="xs">
          <strong>{t(`kind.${kind}`)}</strong>
          {details && <Note>{details}</Note>}
          {answer && <Note>{`${t('requests.answer')}: ${answer}`}</Note>}
        </Stack>
      ),
    },
    { header: t('admin.dueOn'), sort: 'due_on', cell: ({ due_on }) => format.day(due_on) },
    {
      header: t('requests.state'),
      cell: ({ state, due_on }) =>
        state === 'open' && due_on < today ? (
          <Badge tone="danger">{t('admin.overdue')}</Badge>
        ) : (
          <RequestBadge state={state} />
        ),
    },
    {
      header: t('common:table.actions'),
      kind: 'actions',
      cell: (request) => request.state === 'open' && actionsOf(request),
    },
  ];

  const options = [
    { value: 'open', label: t('admin.open') },
    { value: REQUEST_STATES.filter((state) => state !== 'open').join(), label: t('admin.closed') },
  ];

  return (
    <>
      <ManagedList
        label={t('admin.requests')}
        operation={listRequests}
        shape={adminPrivacyApi.list.input}
        defaults={{ sort: 'due_on', 'filter[state]': 'open' }}
        searchLabel={t('backoffice:list.searchPerson')}
        filter={{ field: 'filter[state]', label: t('requests.state'), options }}
        columns={columns}
        empty={
          <EmptyState picture="done" title={t('backoffice:list.allDone')} text={t('admin.none')} />
        }
      />

      {task?.kind === 'answer' && <AnswerDialog request={task.request} onClose={close} />}
      {task?.kind === 'erase' && <EraseDialog person={task.request.person} onClose={close} />}
    </>
  );
}
