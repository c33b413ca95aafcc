import { type FormikValues, useFormikContext } from 'formik';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';

import { useNotify } from '@/store/hooks';
import { Dialog } from '@/ui/Dialog';
import { Form, type FormProps } from '@/ui/form/Form';
import { DialogActions } from '@/ui/form/SubmitButton';

type Props<Values, Result> = Pick<
  FormProps<Values, Result>,
  'initialValues' | 'validate' | 'onSubmit'
> & {
  title: string;
  onClose(): void;
  children: ReactNode;
};

function DirtyWatch({ onChange }: { onChange(isDirty: boolean): void }) {
  const { dirty } = useFormikContext();

  useEffect(() => onChange(dirty), [dirty, onChange]);

  return null;
}

/** A wide dialog for long writing. Once it holds changes, a stray Escape no longer closes it. */
export function DraftDialog<Values extends FormikValues, Result>({
  title,
  onClose,
  children,
  ...form
}: Props<Values, Result>) {
  const { t } = useTranslation();
  const notify = useNotify();
  const [isDirty, setDirty] = useState(false);

  function finish(): void {
    onClose();
    notify(t('saved'));
  }

  return (
    <Dialog isWide title={title} onClose={isDirty ? undefined : onClose}>
      <Form {...form} guardsChanges onSuccess={finish}>
        <DirtyWatch onChange={setDirty} />
        {children}
        <DialogActions onCancel={onClose}>{t('save')}</DialogActions>
      </Form>
    </Dialog>
  );
}
