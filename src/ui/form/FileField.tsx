import { useFormikContext } from 'formik';
import { FileUp } from 'lucide-react';
import type { ReactNode } from 'react';

import { Stack } from '../layout';
import { FieldFrame, type FieldProps, useFormField } from './Field';
import { FilePicker } from './FilePicker';
import styles from './ImageField.module.css';

interface Props extends FieldProps {
  accept: string;
  chooseLabel: string;
  /** How much has been sent, from 0 to 1. It shows while the form is being sent. */
  progress?: number;
  describe(file: File): ReactNode;
}

/** One document. Its value is the chosen `File`, or null. */
export function FileField({ accept, chooseLabel, progress, describe, ...field }: Props) {
  const { value, setValue, frame, control } = useFormField<File | null>(field, null);
  const { isSubmitting } = useFormikContext();

  return (
    <FieldFrame {...frame}>
      <Stack gap="sm">
        <div>
          <FilePicker
            {...control}
            icon={FileUp}
            label={chooseLabel}
            accept={accept}
            onPick={setValue}
          />
        </div>
        <div role="status">{value && describe(value)}</div>
        {isSubmitting && progress !== undefined && (
          <progress aria-label={field.label} value={progress} className={styles.progress} />
        )}
      </Stack>
    </FieldFrame>
  );
}
