import { useFormikContext } from 'formik';
import { ImageUp, Trash2 } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';

import { problem, type Problems } from '@contract/problems';
import {
  IMAGE_LIMITS,
  IMAGE_TYPES,
  type ImageFormat,
  MAX_IMAGE_BYTES,
} from '@contract/rules/images';

import { Button } from '../Button';
import { Row } from '../layout';
import { FieldFrame, type FieldProps, useFormField } from './Field';
import { FilePicker } from './FilePicker';
import styles from './ImageField.module.css';

/** The address of the stored picture, a file that is to replace it, or none. */
export type ImageValue = string | File | null;

interface Props extends FieldProps {
  formats: readonly ImageFormat[];
  chooseLabel: string;
  /** Without it, the picture can only be replaced. */
  removeLabel?: string;
  /** How much has been sent, from 0 to 1. It shows while the form is being sent. */
  progress?: number;
  preview(address: string | null): ReactNode;
}

/** Spares the wait for an upload that would be refused. What a file holds is for the server to judge. */
export function imageProblems(name: string, value: ImageValue): Problems {
  return value instanceof File && value.size > MAX_IMAGE_BYTES
    ? { [name]: problem('file_too_large', { max: IMAGE_LIMITS.megabytes }) }
    : {};
}

/** An address to show a chosen file at, once the browser has proved that it can draw it. */
export function useImageAddress(value: ImageValue): string | null {
  const [drawn, setDrawn] = useState<{ file: File; address: string }>();

  useEffect(() => {
    if (!(value instanceof File) || value.size > MAX_IMAGE_BYTES) return;

    const address = URL.createObjectURL(value);
    const image = new Image();

    image.onload = () => setDrawn({ file: value, address });
    image.src = address;

    return () => {
      image.onload = null;
      URL.revokeObjectURL(address);
    };
  }, [value]);

  if (!(value instanceof File)) return value;

  return drawn?.file === value ? drawn.address : null;
}

export function ImageField({
  formats,
  chooseLabel,
  removeLabel,
  progress,
  preview,
  ...field
}: Props) {
  const { value, setValue, frame, control } = useFormField<ImageValue>(field, null);
  const { isSubmitting } = useFormikContext();
  const address = useImageAddress(value);

  return (
    <FieldFrame {...frame}>
      <Row gap="md">
        {preview(address)}

        <div className={styles.controls}>
          <Row>
            <FilePicker
              {...control}
              icon={ImageUp}
              label={chooseLabel}
              accept={formats.map((format) => IMAGE_TYPES[format]).join(',')}
              onPick={setValue}
            />
            {removeLabel && value && (
              <Button variant="quiet" size="sm" icon={Trash2} onClick={() => setValue(null)}>
                {removeLabel}
              </Button>
            )}
          </Row>

          {value instanceof File && (
            <span role="status" className={styles.name}>
              {value.name}
            </span>
          )}
          {value instanceof File && isSubmitting && progress !== undefined && (
            <progress aria-label={field.label} value={progress} className={styles.progress} />
          )}
        </div>
      </Row>
    </FieldFrame>
  );
}
