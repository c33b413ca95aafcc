import { Plus } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { ListLead, PagedTable } from '@/backoffice/lists/ui';
import { SecretDialog } from '@/features/access/ui';
import { useNotify } from '@/store/hooks';
import { useRead, useSubmit } from '@/store/use-operation';
import { Badge } from '@/ui/Badge';
import { Button } from '@/ui/Button';
import { type Column, RowActions } from '@/ui/DataTable';
import { ConfirmDialog } from '@/ui/form/FormDialog';
import { useFormat } from '@/ui/format';
import { Note, Stack } from '@/ui/layout';
import { EmptyState } from '@/ui/States';
import { useUrlQuery } from '@/ui/use-url-query';
import { adminKeysApi, type ApiKey } from '@contract/api/admin/keys';

import { listKeys, revokeKey } from '../operations';
import { NewKeyDialog } from './NewKeyDialog';

function useKeyColumns(onRevoke: (key: ApiKey) => void): Column<ApiKey>[] {
  const { t } = useTranslation(['access', 'common']);
  const format = useFormat();

  return [
    {
      header: t('keys.name'),
      kind: 'title',
      cell: ({ name, ending }) => (
        <>
          {name}
          <Note>{t('keys.ending', { ending })}</Note>
        </>
      ),
    },
    {
      header: t('keys.scopes'),
      kind: 'text',
      cell: ({ scopes }) => scopes.map((scope) => <div key={scope}>{t(`scopes.${scope}`)}</div>),
    },
    {
      header: t('keys.state'),
      cell: ({ state }) => (
        <Badge tone={state === 'live' ? 'success' : 'neutral'}>{t(`keys.states.${state}`)}</Badge>
      ),
    },
    { header: t('keys.expires'), cell: ({ expires_at }) => format.date(expires_at) },
    {
      header: t('keys.lastUsed'),
      cell: ({ last_used_at }) => (last_used_at ? format.dateTime(last_used_at) : t('keys.never')),
    },
    {
      header: t('common:table.actions'),
      kind: 'actions',
      cell: (key) =>
        key.state === 'live' && (
          <RowActions>
            <Button
              variant="quiet"
              size="sm"
              aria-label={`${t('keys.revoke')}: ${key.name}`}
              onClick={() => onRevoke(key)}
            >
              {t('keys.revoke')}
            </Button>
          </RowActions>
        ),
    },
  ];
}

export function ApiKeys() {
  const { t } = useTranslation('access');
  const notify = useNotify();
  const revoke = useSubmit(revokeKey);
  const [query, change] = useUrlQuery(adminKeysApi.list.input, {});
  const read = useRead(listKeys, query);

  const [isCreating, setCreating] = useState(false);
  const [secret, setSecret] = useState<string>();
  const [revoking, setRevoking] = useState<ApiKey>();
  const columns = useKeyColumns(setRevoking);

  return (
    <Stack>
      <ListLead
        action={
          <Button icon={Plus} onClick={() => setCreating(true)}>
            {t('keys.new')}
          </Button>
        }
      >
        {t('keys.lead')}
      </ListLead>

      <PagedTable
        label={t('keys.title')}
        read={read}
        columns={columns}
        onPage={(page) => change('page[number]', page)}
        empty={<EmptyState title={t('keys.empty')} text={t('keys.emptyText')} />}
      />

      {isCreating && <NewKeyDialog onCreated={setSecret} onClose={() => setCreating(false)} />}

      {secret && (
        <SecretDialog
          title={t('keys.created')}
          text={t('keys.createdText')}
          secret={secret}
          onDone={() => setSecret(undefined)}
        />
      )}

      {revoking && (
        <ConfirmDialog
          title={t('keys.revoke')}
          subtitle={revoking.name}
          text={t('keys.revokeText')}
          submitLabel={t('keys.revoke')}
          onSubmit={() => revoke({ id: revoking.id })}
          onSuccess={() => notify(t('keys.revoked'))}
          onClose={() => setRevoking(undefined)}
        />
      )}
    </Stack>
  );
}
