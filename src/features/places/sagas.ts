import { delay } from 'typed-redux-saga';

import { callApi } from '@/store/call-api';
import { operation } from '@/store/operation';
import { ADDRESS_SEARCH, type Place, placesApi } from '@contract/api/places';

export const TYPING_PAUSE_MS = 250;

// Their names change with the language, so it is part of what is asked.
export const listCountries = operation<string, { data: Place[] }>(
  'places/countries',
  () => callApi(placesApi.countries, {}),
  { kind: 'read', key: (language: string) => language },
);

export const listStates = operation(
  'places/states',
  function* (country: string) {
    if (country === '') return [];

    try {
      return (yield* callApi(placesApi.states, { country })).data;
    } catch (error) {
      console.warn('Could not load the states.', error);
      throw error;
    }
  },
  { kind: 'read' },
);

export const listLocalities = operation(
  'places/localities',
  function* (state: string) {
    return state === '' ? [] : (yield* callApi(placesApi.localities, { id: Number(state) })).data;
  },
  { kind: 'read' },
);

export const suggestAddresses = operation(
  'places/addresses',
  function* (search: string) {
    if (search.length < ADDRESS_SEARCH.min) return { search, data: [], credit: '' };

    yield* delay(TYPING_PAUSE_MS);

    return { search, ...(yield* callApi(placesApi.addresses, { search })) };
  },
  // One key, so that each keystroke cancels the search before it.
  { kind: 'read', key: () => 'typed' },
);
