import { adminContentApi } from '@contract/api/admin/content';

import { dataOf, faultyFields, pngOf, tally, useApp } from '../../support/server';

const app = useApp();

async function scene(settings = {}) {
  const tenant = await app.tenant(settings);
  const admin = await tenant.member('admin');
  const add = async (kind, fields) =>
    (await dataOf(admin.post(`admin/content/${kind}`, fields))).id;

  return { tenant, admin, add };
}

const tutorial = (title: string) => ({ title, link: 'https://example.test/video' });

test('a banner keeps its picture until it is replaced or removed, and then it is not served', async () => {
  const { tenant, admin } = await scene();
  const served = async (url) => (await tenant.visitor().send({ url })).status;
  const current = async () => (await dataOf(admin.get('banners')))[0];

  const { id } = await dataOf(
    admin.call(adminContentApi.createBanner, {
      title: 'Hola',
      redirect: '/discover',
      image: await pngOf(90, 60),
    }),
  );
  const first = await current();
  expect(first).toMatchObject({ id, title: 'Hola', redirect: '/discover', order: 1 });

  await dataOf(admin.call(adminContentApi.updateBanner, { id, title: 'Adiós' }));
  expect(await current()).toMatchObject({ title: 'Adiós', redirect: '/discover', url: first.url });
  expect(await served(first.url)).toBe(200);

  await dataOf(
    admin.call(adminContentApi.updateBanner, { id, title: 'Adiós', image: await pngOf(60, 90) }),
  );
  const second = await current();
  expect([await served(first.url), await served(second.url)]).toEqual([404, 200]);

  await dataOf(admin.delete(`admin/content/banners/${id}`));
  await app.deliverMail();
  expect(await served(second.url)).toBe(404);
  expect(await tenant.rows('files')).toEqual([]);
});

test.each(['javascript:alert(1)', '//example.test', 'example.test'])(
  '%s is not a link',
  async (link) => {
    const { admin } = await scene();
    const banner = { title: 'Hola', redirect: link, image: await pngOf(9, 9) };

    expect(faultyFields(await admin.call(adminContentApi.createBanner, banner))).toEqual([
      'redirect',
    ]);
    expect(
      faultyFields(await admin.post('admin/content/tutorials', { title: 'Hola', link })),
    ).toEqual(['link']);
  },
);

test('items keep the order that an admin gives them, and each change is audited', async () => {
  const { tenant, admin, add } = await scene();
  const ids = [];
  for (const title of ['A', 'B', 'C']) ids.push(await add('tutorials', tutorial(title)));

  await dataOf(admin.post(`admin/content/tutorials/${ids[2]}/move`, { order: 1 }));
  await dataOf(admin.delete(`admin/content/tutorials/${ids[0]}`));
  await add('tutorials', tutorial('D'));

  const listed = await dataOf(
    admin.get('tutorials', { 'filter[entity_id]': tenant.id, filters: '' }),
  );

  expect(listed.map(({ title }) => title)).toEqual(['C', 'B', 'D']);
  expect((await tenant.rows('audit_log')).map(({ kind }) => kind).sort()).toEqual([
    ...Array(4).fill('tutorial.created'),
    'tutorial.deleted',
    'tutorial.updated',
  ]);
});

test.each([
  ['tutorials', 'description', tutorial('Hola')],
  ['initiatives', 'summary', { title: 'Hola', body: '<p>Únete</p>', cover: 'planting' }],
])(
  'an edit of %s leaves an absent %s alone, and clears an empty one',
  async (kind, field, draft) => {
    const { tenant, admin, add } = await scene({ flags: ['community'] });
    const id = await add(kind, { ...draft, [field]: 'En breve' });

    async function afterSaving(changes) {
      await dataOf(admin.patch(`admin/content/${kind}/${id}`, { ...draft, ...changes }));

      return (await tenant.rows(kind))[0][field];
    }

    expect(await afterSaving({})).toBe('En breve');
    expect(await afterSaving({ [field]: '' })).toBe('');
  },
);

test('a full list refuses one more and states its limit, however many ask at once', async () => {
  const { admin } = await scene();
  const replies = await Promise.all(
    Array.from({ length: 14 }, (_, index) =>
      admin.post('admin/content/tutorials', tutorial(`Video ${index}`)),
    ),
  );

  expect(Object.values(tally(replies)).sort()).toEqual([12, 2]);
  expect(replies.find(({ status }) => status !== 200).body).toMatchObject({
    code: 'content_full',
    message: expect.stringContaining('12'),
  });
});

test('renaming, recolouring or removing a tag reaches its activities and their search', async () => {
  const { tenant, admin, add } = await scene();
  const id = await add('tags', { title: 'Aula', color: 'info' });
  await tenant.activity({ alternative_type: 'Aula', color_alternative_type: 'info' });

  await dataOf(admin.patch(`admin/content/tags/${id}`, { title: 'Escuela', color: 'red' }));

  expect(await dataOf(admin.get('tags'))).toEqual([{ id, title: 'Escuela', color: 'red' }]);
  expect(await dataOf(admin.get('activity', { 'filter[withTitle]': 'escuela' }))).toMatchObject([
    { alternative_type: 'Escuela', color_alternative_type: 'red' },
  ]);

  await dataOf(admin.delete(`admin/content/tags/${id}`));
  expect(await dataOf(admin.get('activity'))).toMatchObject([{ alternative_type: '' }]);
});

test.each(['educacion', 'Aula; patio'])('the tag %s is refused beside Educación', async (title) => {
  const { admin, add } = await scene();
  await add('tags', { title: 'Educación', color: 'info' });

  expect(faultyFields(await admin.post('admin/content/tags', { title, color: 'red' }))).toEqual([
    'title',
  ]);
});

test('a renamed value keeps its activities, and a removed one leaves them', async () => {
  const { tenant, admin, add } = await scene();
  const id = await add('filters', {
    title: 'Día',
    options: [{ value: 'Sábado' }, { value: 'Domingo' }],
  });
  const [saturday, sunday] = (await dataOf(admin.get(`filters/${tenant.id}`))).filtersCustom[0]
    .options;
  await tenant.activity({ filter_value_ids: [saturday.id, sunday.id] });

  await dataOf(
    admin.patch(`admin/content/filters/${id}`, {
      title: 'Día',
      options: [{ value: 'Lunes' }, { id: saturday.id, value: 'Fin de semana' }],
    }),
  );

  expect(
    await dataOf(admin.get('activity', { 'filter[inCustomFilter]': 'Fin de semana' })),
  ).toMatchObject([{ filter_value_ids: [saturday.id] }]);

  await dataOf(admin.delete(`admin/content/filters/${id}`));
  expect(await dataOf(admin.get('activity'))).toMatchObject([{ filter_value_ids: [] }]);
});

test.each(['sabado', 'FÁCIL', 'a;b'])(
  'the value %s is refused beside its field, and nothing is saved',
  async (value) => {
    const { tenant, admin, add } = await scene();
    await add('filters', { title: 'Día', options: [{ value: 'Sábado' }] });

    const reply = await admin.post('admin/content/filters', {
      title: 'Nivel',
      options: [{ value: 'Fácil' }, { value }],
    });

    expect(faultyFields(reply)).toEqual(['options[1].value']);
    expect(await tenant.rows('custom_filters')).toHaveLength(1);
  },
);
