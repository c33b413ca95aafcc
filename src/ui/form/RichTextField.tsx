import { lazy, Suspense } from 'react';

import { Skeleton } from '../States';
import { type FieldProps, GroupFrame, useFormField } from './Field';

const RichTextEditor = lazy(() => import('./RichTextEditor'));

/** Formatted text. The editor is large, so it arrives after the rest of its form. */
export function RichTextField(field: FieldProps) {
  const { value, setValue, frame } = useFormField<string>(field, '');

  return (
    <GroupFrame {...frame}>
      <Suspense fallback={<Skeleton height="13rem" />}>
        <RichTextEditor label={field.label} initialHtml={value} onChange={setValue} />
      </Suspense>
    </GroupFrame>
  );
}
