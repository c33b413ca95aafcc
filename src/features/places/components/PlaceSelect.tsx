import { RotateCw } from 'lucide-react';
import { useTranslation } from 'react-i18next';

import type { Read } from '@/store/use-operation';
import { Button } from '@/ui/Button';
import controls from '@/ui/form/controls.module.css';
import { FieldFrame, useFormField } from '@/ui/form/Field';
import type { Place } from '@contract/api/places';

interface Props {
  name: string;
  label: string;
  read: Read<Place[]>;
  onChange(id: string): void;
}

/** A list that fails to load stays empty and offers a retry. What was chosen before is kept. */
export function PlaceSelect({ name, label, read: { data, failure, reload }, onChange }: Props) {
  const { t } = useTranslation();
  const hasFailed = !data && failure !== undefined;

  const { value, frame, control } = useFormField<string>(
    { name, label, isRequired: true, hint: hasFailed ? t('loadFailed') : undefined },
    '',
  );

  return (
    <FieldFrame {...frame}>
      <select
        {...control}
        value={value}
        className={controls.control}
        onChange={(event) => onChange(event.target.value)}
      >
        <option value="">{t(data || hasFailed ? 'form.choose' : 'loading')}</option>
        {data?.map((place) => (
          <option key={place.id} value={place.id}>
            {place.label}
          </option>
        ))}
      </select>

      {hasFailed && (
        <Button variant="outline" size="sm" icon={RotateCw} onClick={reload}>
          {t('retry')}
        </Button>
      )}
    </FieldFrame>
  );
}
