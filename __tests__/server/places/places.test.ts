import { once } from 'node:events';
import { createServer } from 'node:http';

import { dataOf, useApp } from '../../support/server';

const namesIn = (places) => places.map(({ name }) => name);

describe('the gazetteer', () => {
  const app = useApp();

  async function suggest(search: string, country = 'MX') {
    const ana = await (await app.tenant({ country })).member();

    return dataOf(ana.get('places/addresses', { search }));
  }

  test('has 35 countries in the language of the caller, each with states', async () => {
    const visitor = (await app.tenant()).visitor();
    const countries = await dataOf(visitor.with({ lang: 'fr' }).get('places/countries'));

    expect(countries).toHaveLength(35);
    expect(countries).toContainEqual({ id: 484, code: 'MX', name: 'Mexique', label: 'Mexique' });

    for (const { id } of countries)
      expect(await dataOf(visitor.get(`entity/states/${id}`))).not.toEqual([]);
  });

  test.each(['México', 'mexico', 'MX', '484'])('lists the 32 states of %s', async (country) => {
    const states = await dataOf(
      (await app.tenant()).visitor().get(`entity/states/${encodeURIComponent(country)}`),
    );

    expect(states).toHaveLength(32);
    expect(namesIn(states)).toEqual(expect.arrayContaining(['Ciudad de México', 'Nuevo León']));
  });

  test('does not find a country that it lacks', async () => {
    expect((await (await app.tenant()).visitor().get('entity/states/Atlantis')).outcome).toBe(
      '404 not_found',
    );
  });

  test('gives each Argentine province localities that can be told apart', async () => {
    const visitor = (await app.tenant()).visitor();
    const provinces = await dataOf(visitor.get('entity/states/Argentina'));

    expect(provinces).toHaveLength(24);

    for (const { id } of provinces) {
      const labels = (await dataOf(visitor.get(`places/states/${id}/localities`))).map(
        ({ label }) => label,
      );

      expect(labels).not.toEqual([]);
      expect(new Set(labels).size).toBe(labels.length);
    }
  });

  test.each([
    ['coyoacan', 'MX', 'Coyoacán, Ciudad de México, México'],
    ['Av. Juárez 12, Monterrey', 'MX', 'Av. Juárez 12, Monterrey, Nuevo León, México'],
    ['Córdoba 1200 rosario santa fe', 'AR', 'Córdoba 1200, Rosario, Santa Fe, Argentina'],
    ['San Martín 50, Mendoza', 'AR', 'San Martín 50, Mendoza, Argentina'],
    ['Belgrano, Godoy Cruz', 'AR', 'Belgrano, Godoy Cruz, Mendoza, Argentina'],
    ['cordoba', 'MX', 'Córdoba, Veracruz, México'],
    ['cordoba', 'AR', 'Córdoba, Argentina'],
  ])('completes "%s" in %s as "%s"', async (search, country, address) => {
    expect((await suggest(search, country))[0]).toMatchObject({
      address,
      country_short: country,
      location_lat: expect.any(Number),
    });
  });

  test.each(['Insurgentes 1602', '%%%'])('suggests nothing for "%s"', async (search) => {
    expect(await suggest(search)).toEqual([]);
  });
});

describe('with an address service', () => {
  const options = { addressService: '' };
  let answer;
  let asked: URL;

  const service = createServer((request, response) => {
    asked = new URL(request.url, options.addressService);
    answer(response);
  });

  beforeAll(async () => {
    await once(service.listen(0, '127.0.0.1'), 'listening');
    options.addressService = `http://127.0.0.1:${service.address().port}`;
  });

  afterAll(() => service.close().closeAllConnections());

  const app = useApp(options);

  const suggest = async () =>
    (await (await app.tenant()).member()).get('places/addresses', { search: 'Madero 4 & Zapopan' });

  test('its places are offered, with its credit', async () => {
    const feature = {
      geometry: { coordinates: [-103.39, 20.72] },
      properties: {
        street: 'Madero',
        housenumber: '4',
        district: 'Centro',
        city: 'Zapopan',
        state: 'Jalisco',
        postcode: '45100',
        country: 'México',
        countrycode: 'MX',
      },
    };
    answer = (response) => response.end(JSON.stringify({ features: [feature, feature] }));

    expect((await suggest()).body).toMatchObject({
      credit: '© OpenStreetMap',
      data: [
        {
          address: 'Madero 4, Centro, Zapopan, Jalisco, México',
          location_lat: 20.72,
          location_lng: -103.39,
          postal_code: '45100',
          sublocality_level_1: 'Centro',
        },
      ],
    });
    expect([asked.pathname, asked.searchParams.get('q')]).toEqual(['/api', 'Madero 4 & Zapopan']);
  });

  test.each([
    ['fails', (response) => response.writeHead(503).end()],
    ['answers with a page', (response) => response.end('<html>')],
    ['hangs up', (response) => response.destroy()],
    ['never answers', () => undefined],
  ])('the gazetteer answers when it %s, and the address is not logged', async (_, fault) => {
    answer = fault;

    expect((await suggest()).data[0].locality).toBe('Zapopan');
    expect(app.logs.join()).toContain('The address service failed');
    expect(app.logs.join()).not.toContain('Madero');
  });
});
