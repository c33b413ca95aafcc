import { Pencil, Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { ListLead, ManagedList } from '@/backoffice/lists/ui';
import { useNotify } from '@/store/hooks';
import { useSubmit } from '@/store/use-operation';
import { Button, IconButton } from '@/ui/Button';
import { type Column, RowActions } from '@/ui/DataTable';
import { ConfirmDialog } from '@/ui/form/FormDialog';
import { useFormat } from '@/ui/format';
import { Identity } from '@/ui/Identity';
import { COVER_PICTURES } from '@/ui/illustrations';
import { Stack } from '@/ui/layout';
import { EmptyState } from '@/ui/States';
import { adminCatalogsApi, type Catalog, type CatalogRow } from '@contract/api/admin/catalogs';

import { listItems, removeItem } from '../operations';
import styles from './catalogs.module.css';
import { ItemDialog } from './ItemDialog';

type Task = { kind: 'edit'; item?: CatalogRow } | { kind: 'remove'; item: CatalogRow };

export function CatalogList({ catalog }: { catalog: Catalog }) {
  const { t } = useTranslation(['catalogs', 'common']);
  const format = useFormat();
  const notify = useNotify();
  const remove = useSubmit(removeItem);
  const [task, setTask] = useState<Task>();
  const close = () => setTask(undefined);

  const columns: Column<CatalogRow>[] = [
    {
      header: t('item.title'),
      sort: 'title',
      kind: 'title',
      cell: ({ title, url, cover }) => (
        <Identity
          picture={cover && <img src={COVER_PICTURES[cover]} alt="" className={styles.cover} />}
          name={title}
          detail={url}
        />
      ),
    },
    { header: t('item.people'), sort: 'people', cell: ({ people }) => format.number(people) },
    {
      header: t('common:table.actions'),
      kind: 'actions',
      cell: (item) => (
        <RowActions>
          <IconButton
            icon={Pencil}
            size="sm"
            label={t('common:edit')}
            onClick={() => setTask({ kind: 'edit', item })}
          />
          <IconButton
            icon={Trash2}
            size="sm"
            label={t('common:delete')}
            onClick={() => setTask({ kind: 'remove', item })}
          />
        </RowActions>
      ),
    },
  ];

  return (
    <Stack>
      <ListLead
        action={
          <Button icon={Plus} onClick={() => setTask({ kind: 'edit' })}>
            {t(`${catalog}.add`)}
          </Button>
        }
      >
        {t(`${catalog}.lead`)}
      </ListLead>

      <ManagedList
        label={t(`${catalog}.tab`)}
        operation={listItems}
        shape={adminCatalogsApi.list.input}
        defaults={{ catalog, sort: 'title' }}
        searchLabel={t('item.search')}
        columns={columns}
        empty={
          <EmptyState
            title={t('item.noneTitle')}
            text={t('item.noneText', { add: t(`${catalog}.add`) })}
          />
        }
      />

      {task?.kind === 'edit' && <ItemDialog catalog={catalog} item={task.item} onClose={close} />}
      {task?.kind === 'remove' && (
        <ConfirmDialog
          title={t('item.remove', task.item)}
          text={t(`${catalog}.removeText`)}
          subtitle={t('item.inProfiles', { count: task.item.people })}
          submitLabel={t('common:delete')}
          onSubmit={() => remove({ catalog, id: task.item.id })}
          onSuccess={() => notify(t('item.removed', task.item))}
          onClose={close}
        />
      )}
    </Stack>
  );
}
