import { useTranslation } from 'react-i18next';

import { useNotify } from '@/store/hooks';
import { useSubmit } from '@/store/use-operation';
import { SelectField } from '@/ui/form/ChoiceField';
import { ConfirmDialog, FormDialog } from '@/ui/form/FormDialog';
import type { Slot } from '@contract/api/shifts';
import { problem } from '@contract/problems';

import { skipSlot, swapSlots } from '../operations';
import { useSlotText } from './use-slot-text';

interface Props {
  own: { user_id: number; activity_id: number };
  slot: Slot;
  onClose(): void;
}

export function SkipDialog({ own, slot, isOnly, onClose }: Props & { isOnly: boolean }) {
  const { t } = useTranslation('shifts');
  const text = useSlotText();
  const notify = useNotify();
  const submit = useSubmit(skipSlot);

  return (
    <ConfirmDialog
      title={t('skip.action')}
      subtitle={text.name(slot)}
      text={t(isOnly ? 'skip.only' : 'skip.text')}
      submitLabel={t('skip.submit')}
      onSubmit={() => submit({ ...own, slot_id: slot.id })}
      onSuccess={() => notify(t('skip.done'))}
      onClose={onClose}
    />
  );
}

export function SwapDialog({ own, slot, others, onClose }: Props & { others: Slot[] }) {
  const { t } = useTranslation(['shifts', 'common']);
  const text = useSlotText();
  const notify = useNotify();
  const submit = useSubmit(swapSlots);

  return (
    <FormDialog
      title={t('swap.action')}
      subtitle={text.name(slot)}
      submitLabel={t('swap.submit')}
      initialValues={{ to_slot_id: '' }}
      validate={({ to_slot_id }) => ({ ...(!to_slot_id && { to_slot_id: problem('required') }) })}
      onSubmit={({ to_slot_id }) =>
        submit({ ...own, slot_id: slot.id, to_slot_id: Number(to_slot_id) })
      }
      onSuccess={() => notify(t('swap.done'))}
      onClose={onClose}
    >
      <SelectField
        isRequired
        name="to_slot_id"
        label={t('swap.to')}
        hint={t('swap.hint')}
        blank={t('common:form.choose')}
        options={others.map((other) => ({ value: String(other.id), label: text.name(other) }))}
      />
    </FormDialog>
  );
}
