import { Pencil, Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { createPortal } from 'react-dom';
import { useTranslation } from 'react-i18next';

import { useNotify } from '@/store/hooks';
import { useSubmit } from '@/store/use-operation';
import { Button, IconButton } from '@/ui/Button';
import { ConfirmDialog } from '@/ui/form/FormDialog';
import type { FamilyMember } from '@contract/api/families';
import { fullName } from '@contract/text';

import { removeChild } from '../operations';
import { ChildDialog } from './ChildDialog';

/** Adding, editing and removing children, wherever they are listed. `onAdded` gets a new one's id. */
export function useChildEditor(onAdded?: (id: number) => void) {
  const { t } = useTranslation(['families', 'common']);
  const notify = useNotify();
  const remove = useSubmit(removeChild);
  const [editing, setEditing] = useState<{ child?: FamilyMember }>();
  const [removing, setRemoving] = useState<FamilyMember>();

  const dialog = editing ? (
    <ChildDialog
      {...editing}
      onSaved={(id) => (onAdded && !editing.child ? onAdded(id) : notify(t('common:saved')))}
      onClose={() => setEditing(undefined)}
    />
  ) : (
    removing && (
      <ConfirmDialog
        title={t('child.removeNamed', { name: fullName(removing) })}
        text={t('child.removeText')}
        submitLabel={t('child.remove')}
        onSubmit={() => remove({ id: removing.id })}
        onSuccess={() => notify(t('child.removed'))}
        onClose={() => setRemoving(undefined)}
      />
    )
  );

  return {
    // The list may stand in a form, which can neither hold another nor be sent by it.
    dialog:
      dialog &&
      createPortal(
        <div onSubmit={(event) => event.stopPropagation()}>{dialog}</div>,
        document.body,
      ),

    addButton: (
      <Button variant="outline" icon={Plus} onClick={() => setEditing({})}>
        {t('child.add')}
      </Button>
    ),

    actionsOf: (child: FamilyMember) =>
      child.is_child && (
        <>
          <IconButton
            icon={Pencil}
            size="sm"
            label={t('child.editNamed', { name: fullName(child) })}
            onClick={() => setEditing({ child })}
          />
          <IconButton
            icon={Trash2}
            size="sm"
            label={t('child.removeNamed', { name: fullName(child) })}
            onClick={() => setRemoving(child)}
          />
        </>
      ),
  };
}
