import { useTranslation } from 'react-i18next';

import { useSlotText } from '@/features/shifts/ui';
import { useNotify, useTenant } from '@/store/hooks';
import { useSubmit } from '@/store/use-operation';
import { ConfirmDialog, FormDialog } from '@/ui/form/FormDialog';
import { TextAreaField } from '@/ui/form/TextField';
import { problemsWith } from '@/ui/form/validation';
import { Note } from '@/ui/layout';
import { adminShiftsApi } from '@contract/api/admin/shifts';
import type { Slot } from '@contract/api/shifts';
import { ACTIVITY_LIMITS } from '@contract/rules/activities';

import { cancelSlot, postponeSlot, removeSlot } from '../operations';
import { spanOnClock, typedSpan } from '../values';
import { SpanFields } from './SpanFields';

interface Props {
  slot: Slot;
  onClose(): void;
}

export function PostponeSlotDialog({ slot, onClose }: Props) {
  const { t } = useTranslation('shifts');
  const text = useSlotText();
  const notify = useNotify();
  const zone = useTenant().time_zone;
  const submit = useSubmit(postponeSlot);

  const initial = { id: slot.id, ...spanOnClock(zone, slot), message: '' };
  const toInput = (values: typeof initial) => ({ ...values, ...typedSpan(zone, values) });

  return (
    <FormDialog
      title={t('postpone.title')}
      subtitle={text.name(slot)}
      submitLabel={t('postpone.submit')}
      initialValues={initial}
      validate={(values) => problemsWith(adminShiftsApi.postpone.input, toInput(values))}
      onSubmit={(values) => submit(toInput(values))}
      onSuccess={() => notify(t('postpone.done'))}
      onClose={onClose}
    >
      <Note>{t('postpone.text')}</Note>
      <SpanFields />
      <TextAreaField name="message" label={t('form.message')} limit={ACTIVITY_LIMITS.message} />
    </FormDialog>
  );
}

export function CancelSlotDialog({ slot, onClose }: Props) {
  const { t } = useTranslation('shifts');
  const text = useSlotText();
  const notify = useNotify();
  const submit = useSubmit(cancelSlot);

  return (
    <FormDialog
      isDangerous
      isCancellation
      title={t('cancel.title')}
      subtitle={text.name(slot)}
      submitLabel={t('cancel.submit')}
      initialValues={{ id: slot.id, message: '' }}
      validate={(values) => problemsWith(adminShiftsApi.cancel.input, values)}
      onSubmit={submit}
      onSuccess={() => notify(t('cancel.done'))}
      onClose={onClose}
    >
      <Note>{t('cancel.text')}</Note>
      <TextAreaField
        isRequired
        name="message"
        label={t('form.message')}
        limit={ACTIVITY_LIMITS.message}
      />
    </FormDialog>
  );
}

export function RemoveSlotDialog({ slot, onClose }: Props) {
  const { t } = useTranslation(['shifts', 'common']);
  const text = useSlotText();
  const notify = useNotify();
  const submit = useSubmit(removeSlot);

  return (
    <ConfirmDialog
      title={t('remove.title')}
      subtitle={text.name(slot)}
      text={t('remove.text')}
      submitLabel={t('common:delete')}
      onSubmit={() => submit({ id: slot.id })}
      onSuccess={() => notify(t('remove.done'))}
      onClose={onClose}
    />
  );
}
