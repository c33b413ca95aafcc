import { createItem } from '@server/modules/catalogs';

import { dataOf } from '../../support/server';

let count = 0;

export function addItem(tenant, catalog, title = `Elemento ${(count += 1)}`) {
  return tenant.transact((tx) => createItem(tx, { kind: 'system' }, { catalog, title }));
}

export const profileOf = (member) => dataOf(member.get(`user/${member.id}/profile`));

/** Posts a multipart form as a browser does. A Buffer becomes a file that claims to be a JPEG. */
export async function postForm(client, path: string, fields: object) {
  const form = new FormData();

  for (const [name, value] of Object.entries(fields)) {
    if (Buffer.isBuffer(value))
      form.append(name, new Blob([value], { type: 'image/jpeg' }), 'foto.jpg');
    else form.append(name, String(value));
  }

  const encoded = new Response(form);

  return client.send({
    method: 'POST',
    url: `/api/${path}`,
    headers: { 'content-type': encoded.headers.get('content-type') },
    payload: Buffer.from(await encoded.arrayBuffer()),
  });
}

export const faultyFields = ({ body }) => Object.keys(body.errors ?? {}).sort();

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
