import { useFormikContext } from 'formik';
import { useTranslation } from 'react-i18next';

import { useRead } from '@/store/use-operation';
import { Columns } from '@/ui/layout';
import { hasLocalities } from '@contract/rules/places';

import { listCountries, listLocalities, listStates } from '../sagas';
import { PlaceSelect } from './PlaceSelect';

interface Values {
  country_id: string;
  state_id: string;
  geolocation_cessi_id: string;
}

/** Country, state and perhaps locality. Changing one clears those that lie within it. */
export function RegionFields({ asksLocality }: { asksLocality: boolean }) {
  const { t, i18n } = useTranslation('profile');
  const { values, setValues } = useFormikContext<Values>();
  const showsLocality = asksLocality && hasLocalities(Number(values.country_id));

  const countries = useRead(listCountries, i18n.language);
  const states = useRead(listStates, values.country_id);
  const localities = useRead(listLocalities, showsLocality ? values.state_id : '');

  const change = (changes: Partial<Values>) =>
    void setValues({ ...values, geolocation_cessi_id: '', ...changes });

  return (
    <Columns>
      <PlaceSelect
        name="country_id"
        label={t('fields.country_id')}
        read={{ ...countries, data: countries.data?.data }}
        onChange={(country_id) => change({ country_id, state_id: '' })}
      />
      <PlaceSelect
        name="state_id"
        label={t('fields.state_id')}
        read={states}
        onChange={(state_id) => change({ state_id })}
      />
      {showsLocality && (
        <PlaceSelect
          name="geolocation_cessi_id"
          label={t('fields.geolocation_cessi_id')}
          read={localities}
          onChange={(geolocation_cessi_id) => change({ geolocation_cessi_id })}
        />
      )}
    </Columns>
  );
}
