import { Lock, Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { ContactsDialog } from '@/features/contacts/ui';
import { useModals, useNotify } from '@/store/hooks';
import { useSubmit } from '@/store/use-operation';
import { IconButton } from '@/ui/Button';
import { RowActions } from '@/ui/DataTable';
import { ConfirmDialog } from '@/ui/form/FormDialog';
import { problemText, useFormat } from '@/ui/format';
import type { HoursEntry } from '@contract/api/hours';
import { isEditable } from '@contract/rules/hours';

import { removeHours } from '../sagas';

export function EntryActions({ entry }: { entry: HoursEntry }) {
  const { t } = useTranslation(['hours', 'common']);
  const format = useFormat();
  const { openModal } = useModals();
  const notify = useNotify();
  const remove = useSubmit(removeHours);
  const [isRemoving, setRemoving] = useState(false);
  const [isExplaining, setExplaining] = useState(false);

  return (
    <>
      <RowActions>
        {isEditable(entry.state) ? (
          <>
            <IconButton
              icon={Pencil}
              size="sm"
              label={t('edit')}
              onClick={() => openModal({ name: 'editHours', props: { entry } })}
            />
            <IconButton
              icon={Trash2}
              size="sm"
              label={t('remove.action')}
              onClick={() => setRemoving(true)}
            />
          </>
        ) : (
          <IconButton
            icon={Lock}
            size="sm"
            label={t('locked')}
            onClick={() => setExplaining(true)}
          />
        )}
      </RowActions>

      {isExplaining && (
        <ContactsDialog
          title={t('locked')}
          text={problemText({ code: 'hours_locked' })}
          onClose={() => setExplaining(false)}
        />
      )}

      {isRemoving && (
        <ConfirmDialog
          title={t('remove.action')}
          subtitle={entry.activity.title}
          text={t('remove.text', {
            time: format.duration(entry.hours),
            day: format.day(entry.activity_day),
          })}
          submitLabel={t('common:delete')}
          onSubmit={() => remove({ id: entry.id })}
          onSuccess={() => notify(t('remove.done'))}
          onClose={() => setRemoving(false)}
        />
      )}
    </>
  );
}
