import type { PersonalData } from '@contract/api/profile';
import { problem } from '@contract/problems';
import { COUNTRY_IDS } from '@contract/rules/places';

import { invalid } from '../../refusal';
import { findState } from '../places';

const notAnOption = (field: keyof PersonalData) => invalid({ [field]: problem('not_an_option') });

/**
 * Country, state and locality after some changes. One that is given must lie in the one above it.
 * One that is absent stays, unless what lies above it has moved.
 */
export async function placeAfter(changes: PersonalData, stored: PersonalData) {
  const {
    state_id: stateId = stored.state_id,
    geolocation_cessi_id: localityId = stored.geolocation_cessi_id,
  } = changes;

  const named = stateId ? await findState(stateId) : undefined;
  const { country_id: countryId = named?.countryId ?? stored.country_id } = changes;

  const state = named?.countryId === countryId ? named : undefined;
  const locality = state?.localities.find(({ id }) => id === localityId);

  if (countryId && !Object.values<number>(COUNTRY_IDS).includes(countryId))
    throw notAnOption('country_id');
  if (changes.state_id && !state) throw notAnOption('state_id');
  if (changes.geolocation_cessi_id && !locality) throw notAnOption('geolocation_cessi_id');

  return {
    country_id: countryId ?? null,
    state_id: state?.id ?? null,
    locality_id: locality?.id ?? null,
  };
}
