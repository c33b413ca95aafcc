import { lazy, Suspense } from 'react';

import type { FieldProps } from '@/ui/form/Field';
import { Skeleton } from '@/ui/States';

// The combo box weighs as much as the rest of a page, and most tenants ask for a state instead.
const AddressComboBox = lazy(() => import('./AddressComboBox'));

/** An address that is chosen among suggestions. The form holds it as an `AddressValue`. */
export function AddressField(field: FieldProps) {
  return (
    <Suspense fallback={<Skeleton height="6rem" />}>
      <AddressComboBox {...field} />
    </Suspense>
  );
}
