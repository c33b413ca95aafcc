import { ArrowDown, ArrowUp, Pencil, Plus, Trash2 } from 'lucide-react';
import { type ComponentType, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';

import { ListLead } from '@/backoffice/lists/ui';
import { useNotify } from '@/store/hooks';
import { useCommand } from '@/store/use-command';
import { type Read, useSubmit } from '@/store/use-operation';
import { Button, IconButton } from '@/ui/Button';
import { ConfirmDialog } from '@/ui/form/FormDialog';
import { Row, Stack } from '@/ui/layout';
import { EmptyState, Loadable, Skeleton } from '@/ui/States';
import { CONTENT_COUNTS, type ContentKind } from '@contract/rules/discovery';

import { moveItem, removeItem } from '../operations';
import styles from './content.module.css';

export interface EditorProps<Item> {
  /** Absent for a new one. */
  item?: Item;
  /** What every editor passes on to its `FormDialog`. */
  dialog: { title: string; submitLabel: string; onSuccess(): void; onClose(): void };
}

interface Props<Item> {
  kind: ContentKind;
  read: Read<Item[]>;
  Editor: ComponentType<EditorProps<Item>>;
  children(item: Item): ReactNode;
}

type Task<Item> = { kind: 'edit'; item?: Item } | { kind: 'remove'; item: Item };

/** A short list in the order in which people see it, whose items can be added, edited, moved and removed. */
export function ContentList<Item extends { id: number; title: string }>({
  kind,
  read,
  Editor,
  children,
}: Props<Item>) {
  const { t } = useTranslation(['content', 'common']);
  const notify = useNotify();
  const move = useCommand(moveItem, () => t('moved'));
  const remove = useSubmit(removeItem);
  const [task, setTask] = useState<Task<Item>>();
  const close = () => setTask(undefined);

  const max = CONTENT_COUNTS[kind];
  const used = read.data?.length ?? 0;

  function rowOf(item: Item, index: number) {
    const { id, title } = item;

    return (
      <li key={id} className={styles.row}>
        <div className={styles.summary}>{children(item)}</div>
        <Row gap="xs">
          <IconButton
            icon={ArrowUp}
            size="sm"
            label={t('moveUp', { title })}
            disabled={index === 0}
            onClick={() => move({ kind, id, order: index })}
          />
          <IconButton
            icon={ArrowDown}
            size="sm"
            label={t('moveDown', { title })}
            disabled={index === used - 1}
            onClick={() => move({ kind, id, order: index + 2 })}
          />
          <IconButton
            icon={Pencil}
            size="sm"
            label={t('edit', { title })}
            onClick={() => setTask({ kind: 'edit', item })}
          />
          <IconButton
            icon={Trash2}
            size="sm"
            label={t('remove', { title })}
            onClick={() => setTask({ kind: 'remove', item })}
          />
        </Row>
      </li>
    );
  }

  return (
    <Stack>
      <ListLead
        action={
          <Button icon={Plus} disabled={used >= max} onClick={() => setTask({ kind: 'edit' })}>
            {t(`${kind}.add`)}
          </Button>
        }
      >
        {t(`${kind}.lead`)} {t(used < max ? 'limit' : 'full', { max })}
      </ListLead>

      <Loadable read={read} skeleton={<Skeleton height="15rem" />}>
        {(items) =>
          items.length === 0 ? (
            <EmptyState title={t('emptyTitle')} text={t('emptyText', { add: t(`${kind}.add`) })} />
          ) : (
            <ol aria-label={t(`${kind}.tab`)} className={styles.list}>
              {items.map(rowOf)}
            </ol>
          )
        }
      </Loadable>

      {task?.kind === 'edit' && (
        <Editor
          item={task.item}
          dialog={{
            title: task.item ? t('edit', { title: task.item.title }) : t(`${kind}.add`),
            submitLabel: t('common:save'),
            onSuccess: () => notify(t('common:saved')),
            onClose: close,
          }}
        />
      )}
      {task?.kind === 'remove' && (
        <ConfirmDialog
          title={t('remove', { title: task.item.title })}
          text={t(`${kind}.removeText`)}
          submitLabel={t('common:delete')}
          onSubmit={() => remove({ kind, id: task.item.id })}
          onSuccess={() => notify(t('removed', { title: task.item.title }))}
          onClose={close}
        />
      )}
    </Stack>
  );
}
