import { type Address, address, ADDRESS_SEARCH, placesApi } from '@contract/api/places';

import { type Call, handle, handleInSteps, implement } from '../../http/route';
import { found } from '../../refusal';
import {
  asPlace,
  countriesIn,
  findCountryId,
  findState,
  labelLocalities,
  loadGazetteer,
  statesOf,
} from './lookup';
import { PHOTON_CREDIT, suggestFromPhoton } from './photon';
import { suggestFromGazetteer } from './suggest';

/** Only what can be saved is offered, and each wording once. */
function offered(suggestions: Address[]): Address[] {
  return suggestions
    .filter(
      (each, index) => suggestions.findIndex((other) => other.address === each.address) === index,
    )
    .filter((each) => address.isValidSync(each))
    .slice(0, ADDRESS_SEARCH.suggestions);
}

async function suggestAddresses(
  { addressService, tenant, log }: Call,
  { search }: { search: string },
) {
  if (addressService) {
    try {
      const data = offered(await suggestFromPhoton(addressService, search, tenant.map));
      if (data.length > 0) return { data, credit: PHOTON_CREDIT };
    } catch (error) {
      // Its name alone, since the rest could quote the address that somebody typed.
      log.warn({ cause: error instanceof Error && error.name }, 'The address service failed');
    }
  }

  return {
    data: offered(await suggestFromGazetteer(search, tenant.country)),
    credit: (await loadGazetteer()).credit,
  };
}

export const routes = implement<typeof placesApi>({
  countries: handle(placesApi.countries, async ({ locale }) => ({ data: countriesIn(locale) })),

  states: handleInSteps(placesApi.states, async (_, { country }) => ({
    data: (await statesOf(found(findCountryId(country)))).map(asPlace),
  })),

  localities: handleInSteps(placesApi.localities, async (_, { id }) => ({
    data: labelLocalities(found(await findState(id))),
  })),

  addresses: handleInSteps(placesApi.addresses, suggestAddresses),
});
