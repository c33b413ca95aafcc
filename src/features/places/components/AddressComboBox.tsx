import { MapPin } from 'lucide-react';
import { ComboBox, Input, ListBox, ListBoxItem, Popover } from 'react-aria-components';
import { useTranslation } from 'react-i18next';

import { useRead } from '@/store/use-operation';
import controls from '@/ui/form/controls.module.css';
import { FieldFrame, type FieldProps, useFormField } from '@/ui/form/Field';
import { failureText } from '@/ui/format';
import { ADDRESS_SEARCH } from '@contract/api/places';

import { toAddressValue } from '../address-value';
import { suggestAddresses } from '../sagas';
import styles from './AddressComboBox.module.css';

export default function AddressComboBox(field: FieldProps) {
  const { t } = useTranslation('profile');
  const { value, setValue, frame, control } = useFormField(field, toAddressValue(null));

  const search = value.chosen ? '' : value.text.trim();
  const { data, failure } = useRead(suggestAddresses, search);
  const suggestions = value.chosen ? [value.chosen] : (data?.data ?? []);

  function statusText(): string {
    if (failure) return failureText(failure);
    if (search.length < ADDRESS_SEARCH.min) return t('address.keepTyping');

    return t(data?.search === search ? 'address.none' : 'address.searching');
  }

  function choose(key: unknown) {
    const chosen = suggestions.find(({ address }) => address === key);
    if (chosen) setValue(toAddressValue(chosen));
  }

  return (
    <FieldFrame {...frame}>
      <ComboBox
        id={control.id}
        aria-label={field.label}
        aria-describedby={control['aria-describedby']}
        isInvalid={control['aria-invalid']}
        isRequired={field.isRequired}
        validationBehavior="aria"
        allowsCustomValue
        allowsEmptyCollection
        items={suggestions}
        inputValue={value.text}
        value={value.chosen?.address ?? null}
        onInputChange={(text) => text !== value.text && setValue({ text, chosen: null })}
        onChange={choose}
      >
        <Input className={controls.control} maxLength={ADDRESS_SEARCH.max} />

        <Popover className={styles.popover} offset={4}>
          <ListBox
            items={suggestions}
            className={styles.list}
            renderEmptyState={() => <p className={styles.note}>{statusText()}</p>}
          >
            {({ address }) => (
              <ListBoxItem id={address} textValue={address} className={styles.option}>
                <MapPin />
                {address}
              </ListBoxItem>
            )}
          </ListBox>
          {data && data.data.length > 0 && <p className={styles.credit}>{data.credit}</p>}
        </Popover>
      </ComboBox>
    </FieldFrame>
  );
}
