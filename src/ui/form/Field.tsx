import { useField } from 'formik';
import { type ReactNode, use, useEffect } from 'react';

import { controlId, FormContext } from './context';
import styles from './controls.module.css';

export interface FieldProps {
  name: string;
  label: string;
  hint?: string;
  /** Marks the label with an asterisk. */
  isRequired?: boolean;
  /** An error to show even before the form has been sent. */
  error?: string;
}

/** The value of a field, and the attributes that tie its control to its label, hint and error. */
export function useFormField<Value>(
  { name, label, hint, isRequired, error: ownError }: FieldProps,
  blank: Value,
) {
  const { id: formId, errors, nameField } = use(FormContext);
  const [{ value = blank }, , { setValue }] = useField<Value | undefined>(name);

  useEffect(() => nameField(name, label), [name, label, nameField]);

  const id = controlId(formId, name);
  const error = errors[name] ?? ownError;

  return {
    value,
    setValue: (next: Value) => void setValue(next),
    frame: { id, label, hint, isRequired, error },
    control: {
      id,
      name,
      'aria-invalid': error !== undefined,
      'aria-required': isRequired,
      'aria-describedby':
        [hint && `${id}-hint`, error && `${id}-error`].filter(Boolean).join(' ') || undefined,
    },
  };
}

type FrameProps = Omit<FieldProps, 'name'> & { id: string; children: ReactNode };

export function LabelText({ label, isRequired }: Pick<FieldProps, 'label' | 'isRequired'>) {
  return (
    <>
      {label}
      {isRequired && <span aria-hidden> *</span>}
    </>
  );
}

export function FieldNotes({ id, hint, error }: Pick<FrameProps, 'id' | 'hint' | 'error'>) {
  return (
    <>
      {error && (
        <p id={`${id}-error`} className={styles.error}>
          {error}
        </p>
      )}
      {hint && (
        <p id={`${id}-hint`} className={styles.hint}>
          {hint}
        </p>
      )}
    </>
  );
}

export function FieldFrame({ children, ...field }: FrameProps) {
  return (
    <div className={styles.field}>
      <label htmlFor={field.id} className={styles.label}>
        <LabelText {...field} />
      </label>
      {children}
      <FieldNotes {...field} />
    </div>
  );
}

/** The frame of several controls that answer one question. */
export function GroupFrame({ children, ...field }: FrameProps) {
  return (
    <fieldset
      id={field.id}
      tabIndex={-1}
      aria-describedby={field.error && `${field.id}-error`}
      className={styles.field}
    >
      <legend className={styles.label}>
        <LabelText {...field} />
      </legend>
      {children}
      <FieldNotes {...field} />
    </fieldset>
  );
}
