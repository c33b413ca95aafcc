import type { InferType } from 'yup';

import { endpoint } from '../endpoint';
import { number, object, text } from '../fields';
import { out, rowsOf } from '../replies';
import { MAX_PLACE_ID } from '../rules/places';

export const ADDRESS_SEARCH = { min: 3, max: 200, suggestions: 8 } as const;

/** It names an entry of the gazetteer, which belongs to no tenant. */
export const placeId = () => number().integer().min(1).max(MAX_PLACE_ID);

const part = () => text(ADDRESS_SEARCH.max).default('');

/** A suggestion, as it is offered and as it is saved. */
export const address = object({
  address: text(ADDRESS_SEARCH.max).required(),
  location_lat: number().min(-90).max(90).required(),
  location_lng: number().min(-180).max(180).required(),
  country_long: part(),
  country_short: part(),
  administrative_area_level_1: part(),
  administrative_area_level_2: part(),
  postal_code: part(),
  locality: part(),
  sublocality_level_1: part(),
});

export type Address = InferType<typeof address>;

export const savedAddress = object({ id: out.integer, name: out.string, info: address });

export type SavedAddress = InferType<typeof savedAddress>;

const place = object({ id: out.integer, name: out.string, label: out.string });

export type Place = InferType<typeof place>;

export const placesApi = {
  countries: endpoint({
    method: 'GET',
    path: 'places/countries',
    summary: 'The countries of the gazetteer, named in the language of the caller',
    access: 'anyone',
    input: object({}),
    output: object({ data: rowsOf(place.shape({ code: out.string })) }),
  }),

  states: endpoint({
    method: 'GET',
    path: 'entity/states/{country}',
    summary: 'The states of a country, given by its id, its two-letter code or its name',
    access: 'anyone',
    input: object({ country: text(60).required() }),
    output: object({ data: rowsOf(place) }),
  }),

  localities: endpoint({
    method: 'GET',
    path: 'places/states/{id}/localities',
    summary: 'The localities of a state of Mexico or a province of Argentina',
    access: 'anyone',
    input: object({ id: placeId().required() }),
    output: object({ data: rowsOf(place) }),
  }),

  addresses: endpoint({
    method: 'GET',
    path: 'places/addresses',
    summary: 'Suggestions for an address that is being typed',
    access: 'profile.edit',
    input: object({ search: text(ADDRESS_SEARCH.max).min(ADDRESS_SEARCH.min).required() }),
    output: object({ data: rowsOf(address), credit: out.string }),
  }),
};
