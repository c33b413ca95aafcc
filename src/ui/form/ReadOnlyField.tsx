import { useId } from 'react';

import styles from './controls.module.css';
import { FieldFrame } from './Field';

/** A value that shows among the fields of a form, but is no part of what the form sends. */
export function ReadOnlyField({
  label,
  hint,
  value,
}: {
  label: string;
  hint?: string;
  value: string;
}) {
  const id = useId();

  return (
    <FieldFrame id={id} label={label} hint={hint}>
      <input
        readOnly
        id={id}
        value={value}
        aria-describedby={hint && `${id}-hint`}
        className={styles.control}
      />
    </FieldFrame>
  );
}
