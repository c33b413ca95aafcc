import { profileApi } from '@contract/api/profile';
import { SYSTEM } from '@server/actor';
import { createItem } from '@server/modules/catalogs';

import { dataOf, requestFor } from '../../support/server';
import { formOf } from '../../support/server/client';

let count = 0;

export function addItem(tenant, catalog, title = `Elemento ${(count += 1)}`) {
  return tenant.transact((tx) => createItem(tx, SYSTEM, { catalog, title }));
}

export const profileOf = (member) => dataOf(member.get(`user/${member.id}/profile`));

/** The photo's card is a form even with no file in it. */
export const saveTalent = (member, fields: object) =>
  member.send({ ...requestFor(profileApi.saveTalent), payload: formOf(fields) });

export const ADDRESS = {
  address: 'Córdoba 1200, Rosario, Santa Fe, Argentina',
  location_lat: -32.947,
  location_lng: -60.639,
  country_long: 'Argentina',
  country_short: 'AR',
  administrative_area_level_1: 'Santa Fe',
  administrative_area_level_2: 'Rosario',
  postal_code: '2000',
  locality: 'Rosario',
  sublocality_level_1: 'Centro',
};

export const COMPLETE = {
  birthday: '1990-03-19',
  gender: 'No binario',
  marital_status: 'Casado',
  id_type: 'CURP',
  id_number: '00123',
  phone_number: '+52 (55) 1234-5678',
};
