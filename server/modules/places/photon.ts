import { type Address, ADDRESS_SEARCH } from '@contract/api/places';
import { array, number, object, string } from '@contract/fields';
import type { TenantSettings } from '@contract/tenant-settings';

export const PHOTON_CREDIT = '© OpenStreetMap';

const TIMEOUT_MS = 3000;

const part = string().default('');

const photonReply = object({
  features: array(
    object({
      geometry: object({ coordinates: array(number().required()).min(2).required() }),
      properties: object({
        name: part,
        street: part,
        housenumber: part,
        district: part,
        city: part,
        county: part,
        state: part,
        postcode: part,
        country: part,
        countrycode: part,
        type: part,
      }),
    }),
  ).required(),
});

/** Asks the operator's service, favouring places near the tenant's map. It throws on any failure. */
export async function suggestFromPhoton(
  service: string,
  search: string,
  near: TenantSettings['map'],
): Promise<Address[]> {
  const url = new URL(service);

  if (!/\/api\/?$/.test(url.pathname)) url.pathname = url.pathname.replace(/\/?$/, '/api');
  url.searchParams.set('q', search);
  url.searchParams.set('limit', String(ADDRESS_SEARCH.suggestions));
  url.searchParams.set('lat', String(near.latitude));
  url.searchParams.set('lon', String(near.longitude));

  const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS), redirect: 'error' });
  if (!response.ok) throw new Error(`The address service answered ${response.status}.`);

  const { features } = photonReply.validateSync(await response.json());

  return features.map(({ geometry, properties: place }) => {
    const [location_lng = 0, location_lat = 0] = geometry.coordinates;
    const street = `${place.street} ${place.housenumber}`.trim();
    const parts = [place.name, street, place.district, place.city, place.state, place.country];

    return {
      address: [...new Set(parts)].filter(Boolean).join(', '),
      location_lat,
      location_lng,
      country_long: place.country,
      country_short: place.countrycode.toUpperCase(),
      administrative_area_level_1: place.state,
      administrative_area_level_2: place.county,
      postal_code: place.postcode,
      locality: place.type === 'city' ? place.name : place.city,
      sublocality_level_1: place.district,
    };
  });
}
