import { Eye, EyeOff } from 'lucide-react';
import { type ComponentProps, useState } from 'react';
import { useTranslation } from 'react-i18next';

import { lengthOf } from '@contract/fields';

import { IconButton } from '../Button';
import styles from './controls.module.css';
import { FieldFrame, type FieldProps, useFormField } from './Field';

type InputProps = Pick<
  ComponentProps<'input'>,
  'type' | 'inputMode' | 'autoComplete' | 'autoFocus' | 'min' | 'max' | 'step' | 'readOnly'
>;

/** Its value is the text as typed, also for numbers and dates. */
export function TextField({
  name,
  label,
  hint,
  isRequired,
  error,
  ...input
}: FieldProps & InputProps) {
  const { value, setValue, frame, control } = useFormField<string>(
    { name, label, hint, isRequired, error },
    '',
  );

  return (
    <FieldFrame {...frame}>
      <input
        {...control}
        {...input}
        value={value}
        className={styles.control}
        onChange={(event) => setValue(event.target.value)}
      />
    </FieldFrame>
  );
}

export function PasswordField({
  autoComplete,
  autoFocus,
  ...field
}: FieldProps & Pick<InputProps, 'autoComplete' | 'autoFocus'>) {
  const { t } = useTranslation();
  const { value, setValue, frame, control } = useFormField<string>(field, '');
  const [isShown, setShown] = useState(false);

  return (
    <FieldFrame {...frame}>
      <div className={styles.joined}>
        <input
          {...control}
          type={isShown ? 'text' : 'password'}
          autoComplete={autoComplete}
          autoFocus={autoFocus}
          autoCapitalize="none"
          value={value}
          className={styles.control}
          onChange={(event) => setValue(event.target.value)}
        />
        <IconButton
          variant="outline"
          icon={isShown ? EyeOff : Eye}
          label={t(isShown ? 'form.hide' : 'form.show')}
          onClick={() => setShown(!isShown)}
        />
      </div>
    </FieldFrame>
  );
}

/** It counts towards `limit` but never cuts: pasted text is not lost without a word. */
export function TextAreaField({
  limit,
  rows = 3,
  ...field
}: FieldProps & { limit?: number; rows?: number }) {
  const { value, setValue, frame, control } = useFormField<string>(field, '');

  return (
    <FieldFrame {...frame}>
      <div className={styles.counted}>
        <textarea
          {...control}
          rows={rows}
          value={value}
          className={styles.control}
          onChange={(event) => setValue(event.target.value)}
        />
        {limit && (
          <span aria-hidden className={styles.counter}>
            {lengthOf(value)}/{limit}
          </span>
        )}
      </div>
    </FieldFrame>
  );
}
