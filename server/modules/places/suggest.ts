import { type Address, ADDRESS_SEARCH, type Place } from '@contract/api/places';
import { COUNTRY_IDS } from '@contract/rules/places';
import type { Country } from '@contract/tenant';
import { fold } from '@contract/text';

import { countriesIn, labelLocalities, loadGazetteer, type Locality, type State } from './lookup';

interface Entry {
  locality: Locality & Place;
  state: State;
  /** Folded words, each after a space: of the locality's name, and of everything around it too. */
  name: string;
  text: string;
}

/** No locality, with its state and country, takes more words than these to name. */
const MAX_PLACE_WORDS = 10;

const WORD = /[\p{L}\p{M}\p{N}]+/gu;

const spaced = (text: string) => (fold(text).match(WORD) ?? []).map((word) => ` ${word}`);

const COUNTRIES = new Map(countriesIn('es-MX').map((country) => [country.id, country]));

let entries: Promise<Entry[]> | undefined;

async function indexLocalities(): Promise<Entry[]> {
  return (await loadGazetteer()).states.flatMap((state) =>
    labelLocalities(state).map((locality) => ({
      locality,
      state,
      name: spaced(locality.name).join(''),
      text: spaced(
        [locality.name, locality.district, state.name, COUNTRIES.get(state.countryId)?.name].join(
          ' ',
        ),
      ).join(''),
    })),
  );
}

function toAddress(street: string, { locality, state }: Entry): Address {
  const country = COUNTRIES.get(state.countryId);
  const [location_lat = 0, location_lng = 0] = locality.at;

  return {
    address: [...new Set([street, locality.label, state.name, country?.name])]
      .filter(Boolean)
      .join(', '),
    location_lat,
    location_lng,
    country_long: country?.name ?? '',
    country_short: country?.code ?? '',
    administrative_area_level_1: state.name,
    administrative_area_level_2: locality.district,
    postal_code: '',
    locality: locality.name,
    sublocality_level_1: '',
  };
}

function bestMatches(all: Entry[], words: string[], home: Country): Entry[] {
  const typed = words.join('');

  const rankOf = ({ name, state, locality }: Entry) =>
    (state.countryId === COUNTRY_IDS[home] ? 8 : 0) +
    (`${typed} `.startsWith(`${name} `) ? 4 : 0) +
    (name.startsWith(typed) ? 2 : 0) +
    // The source has no populations, but the seat of a district tends to be its largest town.
    (fold(locality.district).includes(fold(locality.name)) ? 1 : 0);

  return all
    .filter(
      ({ name, text }) =>
        name.includes(words[0] ?? '') && words.every((word) => text.includes(word)),
    )
    .map((entry) => ({ entry, rank: rankOf(entry) }))
    .sort((one, other) => other.rank - one.rank)
    .slice(0, ADDRESS_SEARCH.suggestions)
    .map(({ entry }) => entry);
}

/**
 * The gazetteer knows no streets. So the longest ending of the text that names a locality is looked
 * up, and whatever comes before it is kept as the street.
 */
export async function suggestFromGazetteer(search: string, home: Country): Promise<Address[]> {
  const all = await (entries ??= indexLocalities());

  for (const { index } of [...search.matchAll(WORD)].slice(-MAX_PLACE_WORDS)) {
    const matches = bestMatches(all, spaced(search.slice(index)), home);
    const street = search.slice(0, index).replace(/[\s,]+$/, '');

    if (matches.length > 0) return matches.map((entry) => toAddress(street, entry));
  }

  return [];
}
