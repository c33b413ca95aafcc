// The addresses that a link or an `<img>` loads. They are outside the contract, and take no token.

import fc from 'fast-check';

import { adminActivitiesApi } from '@contract/api/admin/activities';
import { fillPath, pathParameters } from '@contract/endpoint';
import { DOWNLOADS } from '@server/app';

import { dataOf, pngOf, useApp } from '../../support/server';
import { makeGuide } from '../../support/server/guides';
import { AGREEMENTS_RECORDS } from './agreements-samples';
import { headerValues } from './arbitraries';
import { CERTIFICATES_RECORDS } from './certificates-samples';
import { edgesOf } from './edges';
import { openApiOf, requireDocumented } from './replies';
import { forGenerated, TIMEOUT_MS } from './rounds';
import { WALK_FLAGS } from './stage';

const app = useApp();

const lastRow = async (tenant, table) => (await tenant.rows(table)).at(-1);

/** For each download, the parts of its path that name something real. `entity` needs no line. */
const PARAMETERS = {
  'entity/{entity}/logo': () => ({}),
  'entity/{entity}/icon/{size}': () => ({ size: 192 }),
  'activity/{id}/calendar.ics': ({ tenant }) => tenant.activity(),

  async 'entity/{entity}/files/{name}'({ tenant, caller }) {
    const photo = { id: (await tenant.activity()).id, image: await pngOf(40, 40) };
    await dataOf(caller.call(adminActivitiesApi.setPhoto, photo));

    return lastRow(tenant, 'files');
  },

  async 'entity/{entity}/calendar-feed/{token}/commitments.ics'({ tenant, caller }) {
    await tenant.seat(caller, await tenant.activity());

    return { token: (await dataOf(caller.post('calendar/feed'))).url.split('/').at(-2) };
  },

  async 'entity/{entity}/resources/{resource}/{name}'({ tenant }) {
    await makeGuide(tenant, { lessons: [{ resources: ['video'] }] });
    const { id, file } = await lastRow(tenant, 'resources');

    return { resource: id, name: file };
  },

  async 'entity/{entity}/certificates/{code}'(scene) {
    await CERTIFICATES_RECORDS['downloadCertificate activityId'](scene);

    return lastRow(scene.tenant, 'certificates');
  },

  'entity/{entity}/contracts/{id}': async (scene) => ({
    id: await AGREEMENTS_RECORDS['admin/contracts id'](scene),
  }),
};

const offsets = fc.constantFrom('', 0, 1, 100, 2 ** 31, '9'.repeat(30), -1, 'x');

const ranges = fc.oneof(
  fc.tuple(offsets, offsets).map(([start, end]) => `bytes=${start}-${end}`),
  fc.constant('bytes=0-1,5-6'),
  headerValues,
);

/** As they stand in the address, some of them wrongly escaped. */
const junkParts = fc.oneof(
  fc.constantFrom(...edgesOf({ type: 'string' }), 'a\0b', 'a.pdf').map(encodeURIComponent),
  fc.constantFrom('%', '%ff', '%ed%a0%80', `${'0'.repeat(36)}.png`, '2147483647'),
);

test.each(DOWNLOADS.map(({ path }) => path))(
  '%s serves its file, and answers generated requests as the OpenAPI document says',
  async (path) => {
    const document = await openApiOf(app);
    const operation = document.paths[`/api/${path}`].get;

    const tenant = await app.tenant({ flags: WALK_FLAGS });
    const callers = [await tenant.member('admin'), await tenant.member(), tenant.visitor()];
    const real = { ...(await PARAMETERS[path]({ tenant, caller: callers[0] })), entity: tenant.id };

    async function load({ caller = 0, parts = {}, headers = {} }) {
      const url = `/api/${fillPath(path, (name) => parts[name] || real[name])}`;
      const reply = await callers[caller].with({ authorization: undefined }).send({ url, headers });
      requireDocumented(app, { document, operation, sent: { url, headers } }, reply);

      return reply;
    }

    expect((await load({})).status).toBe(200);

    const someOf = (fields) => fc.record(fields, { requiredKeys: [] });

    const requests = someOf({
      caller: fc.nat(callers.length - 1),
      parts: fc.dictionary(fc.constantFrom(...pathParameters(path)), junkParts, { maxKeys: 1 }),
      headers: someOf({ range: ranges, lang: headerValues }),
    });

    await forGenerated(requests, 25, async (request) => void (await load(request)));
  },
  TIMEOUT_MS,
);
