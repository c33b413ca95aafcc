import type { FormikValues } from 'formik';
import type { ReactNode } from 'react';

import { Dialog } from '../Dialog';
import { Form, type FormProps } from './Form';
import { DialogActions } from './SubmitButton';

interface Props<Values, Result> extends Omit<FormProps<Values, Result>, 'children'> {
  title: string;
  subtitle?: string;
  submitLabel: string;
  isDangerous?: boolean;
  /** Submitting cancels something, so the way out must not read "Cancel" too. */
  isCancellation?: boolean;
  onClose(): void;
  children: ReactNode;
}

/** The one edit dialog. It closes on success, and stays open with the cause on failure. */
export function FormDialog<Values extends FormikValues, Result>(props: Props<Values, Result>) {
  const {
    title,
    subtitle,
    submitLabel,
    isDangerous,
    isCancellation,
    onClose,
    onSuccess,
    children,
    ...form
  } = props;

  return (
    <Dialog title={title} subtitle={subtitle} onClose={onClose}>
      <Form
        {...form}
        onSuccess={(result, values) => {
          onClose();
          onSuccess?.(result, values);
        }}
      >
        {children}
        <DialogActions
          variant={isDangerous ? 'danger' : 'primary'}
          isCancellation={isCancellation}
          onCancel={onClose}
        >
          {submitLabel}
        </DialogActions>
      </Form>
    </Dialog>
  );
}

type ConfirmProps<Result> = Omit<
  Props<object, Result>,
  'initialValues' | 'validate' | 'children'
> & { text: string };

/** Asks before something that cannot be undone. */
export function ConfirmDialog<Result>({ text, ...props }: ConfirmProps<Result>) {
  return (
    <FormDialog isDangerous {...props} initialValues={{}}>
      <p>{text}</p>
    </FormDialog>
  );
}
