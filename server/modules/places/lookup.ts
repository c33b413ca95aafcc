import type { Place } from '@contract/api/places';
import { languageTag, type Locale, LOCALES } from '@contract/locales';
import { COUNTRY_IDS } from '@contract/rules/places';
import { fold } from '@contract/text';

export interface Locality {
  id: number;
  name: string;
  /** Its municipality, department or partido. */
  district: string;
  /** Latitude and longitude. */
  at: number[];
}

export interface State {
  id: number;
  countryId: number;
  name: string;
  localities: Locality[];
}

/** A megabyte that most requests never need, so it is read on first use. */
export async function loadGazetteer(): Promise<{ credit: string; states: State[] }> {
  return (await import('./gazetteer.json', { with: { type: 'json' } })).default;
}

export const asPlace = ({ id, name }: { id: number; name: string }): Place => ({
  id,
  name,
  label: name,
});

export function countriesIn(locale: Locale) {
  const language = languageTag(locale);
  const names = new Intl.DisplayNames(language, { type: 'region' });

  return Object.entries(COUNTRY_IDS)
    .map(([code, id]) => ({ ...asPlace({ id, name: names.of(code) ?? code }), code }))
    .sort((one, other) => one.name.localeCompare(other.name, language));
}

const COUNTRY_IDS_BY_NAME = new Map(
  LOCALES.flatMap(countriesIn).flatMap(({ id, code, name }) =>
    [String(id), code, name].map((key) => [fold(key), id] as const),
  ),
);

/** By its id, its code, or its name in any language of the product. */
export const findCountryId = (country: string) => COUNTRY_IDS_BY_NAME.get(fold(country));

export async function statesOf(countryId: number): Promise<State[]> {
  return (await loadGazetteer()).states.filter((state) => state.countryId === countryId);
}

export async function findState(id: number): Promise<State | undefined> {
  return (await loadGazetteer()).states.find((state) => state.id === id);
}

/** A locality that shares its name with another of its state is told apart by its district. */
export function labelLocalities({ localities }: State): (Locality & Place)[] {
  const names = localities.map(({ name }) => name);
  const isShared = (name: string) => names.indexOf(name) !== names.lastIndexOf(name);

  return localities.map((locality) => {
    const { name, district } = locality;

    return { ...locality, label: district && isShared(name) ? `${name} (${district})` : name };
  });
}
