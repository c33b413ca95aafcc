import sharp from 'sharp';

import { communityApi } from '@contract/api/community';
import { changeSettings } from '@server/modules/tenant';

import { dataOf, faultyFields, MINUTE, pngOf, tally, useApp } from '../../support/server';
import { givenPost } from './scene';

const app = useApp();

async function given(...flags) {
  const tenant = await app.tenant({ flags: ['community', ...flags] });
  const [author, reader] = [await tenant.member(), await tenant.member('user', { name: 'Beto' })];

  return { tenant, author, reader };
}

const fetchFile = (client, url) => client.send({ method: 'GET', url });

describe('posts', () => {
  test('a post keeps its fields, and its photo gets a small copy for the list', async () => {
    const { author, reader } = await given();
    const draft = {
      title: 'Volvimos',
      short_description: 'Del bosque',
      long_description: '<p>Con <strong>barro</strong></p>',
      alternative_type: 'Crónica',
      color_alternative_type: 'purple',
    };

    const { id } = await dataOf(
      author.call(communityApi.create, { ...draft, photo_path: await pngOf(3000, 1500) }),
    );
    const post = await dataOf(reader.get(`community/${id}`));
    const widthOf = async (url) =>
      (await sharp((await fetchFile(reader, url)).bytes).metadata()).width;

    expect(post).toMatchObject({ ...draft, user_id: author.id, comments: [] });
    expect([await widthOf(post.photo_path), await widthOf(post.thumbnail)]).toEqual([1400, 640]);
  });

  test('only the title is required, the photo is a PNG or a JPEG, and the colour is one of the list', async () => {
    const { author } = await given();
    const gif = await sharp(await (await pngOf(9, 9)).arrayBuffer())
      .gif()
      .toBuffer();
    const create = (fields) => author.call(communityApi.create, { title: 'Hola', ...fields });

    expect((await create({})).outcome).toBe('200');
    expect(faultyFields(await create({ title: '  ' }))).toEqual(['title']);
    expect(faultyFields(await create({ photo_path: new Blob([gif]) }))).toEqual(['photo_path']);
    expect(faultyFields(await create({ color_alternative_type: 'pink' }))).toEqual([
      'color_alternative_type',
    ]);
  });

  test('what could run is dropped from the text, when it is written and when it is changed', async () => {
    const { author } = await given();
    const long_description =
      '<p onclick="x()">Hola<script>x()</script><img src=x onerror="x()"> <a href="javascript:x()">ya</a></p>';

    const created = await dataOf(author.post('community', { title: 'Hola', long_description }));
    const updated = await dataOf(author.patch(`community/${created.id}`, { long_description }));

    for (const post of [created, updated])
      expect(post.long_description).toBe('<p>Hola <a>ya</a></p>');
  });

  test('the list is newest first, twelve a page, in as many statements for one post as for twelve', async () => {
    const { tenant, author, reader } = await given();
    const count = async () => (await app.statementsOf(() => reader.get('community'))).length;

    await givenPost(tenant, author, { title: '0' });
    const forOne = await count();
    for (let number = 1; number <= 12; number += 1)
      await givenPost(tenant, author, { title: String(number) });

    const { data, meta } = (await reader.get('community')).body;

    expect([data[0].title, data.length, meta.last_page]).toEqual(['12', 12, 2]);
    expect(await dataOf(reader.get('community', { 'page[number]': 2 }))).toMatchObject([
      { title: '0' },
    ]);
    expect(await count()).toBe(forOne);
  });

  test('its author and an admin change and delete a post, and nobody else', async () => {
    const { tenant, author, reader } = await given();
    const [captain, admin] = [await tenant.member('captain'), await tenant.member('admin')];
    const path = `community/${(await givenPost(tenant, author, { short_description: 'Sigue' })).id}`;

    for (const other of [reader, captain]) {
      expect((await other.patch(path, { title: 'Mío' })).outcome).toBe('403 not_your_post');
      expect((await other.delete(path)).outcome).toBe('403 not_your_post');
    }

    expect(faultyFields(await author.patch(path, { title: ' ' }))).toEqual(['title']);
    expect(await dataOf(author.patch(path, { title: 'Otro' }))).toMatchObject({
      title: 'Otro',
      short_description: 'Sigue',
      is_edited: true,
    });

    await dataOf(admin.delete(path));

    expect((await author.get(path)).outcome).toBe('404 not_found');
    expect(await dataOf(author.get('community'))).toEqual([]);
    expect(await tenant.rows('audit_log')).toMatchObject([
      { kind: 'post.deleted', actor_id: admin.id },
    ]);
  });

  test('a photo stops being served once it is replaced, removed, or its post is deleted', async () => {
    const { author } = await given();
    const photo_path = await pngOf(40, 40);
    const { id, ...first } = await dataOf(
      author.call(communityApi.create, { title: 'A', photo_path }),
    );
    const update = (fields) => dataOf(author.call(communityApi.update, { id, ...fields }));

    expect((await update({ title: 'B' })).photo_path).toBe(first.photo_path);

    const second = await update({ photo_path });
    expect((await update({ remove_photo: true })).photo_path).toBeNull();
    const third = await update({ photo_path });
    await dataOf(author.delete(`community/${id}`));

    for (const url of [first, second, third].flatMap((post) => [post.photo_path, post.thumbnail]))
      expect((await fetchFile(author, url)).status).toBe(404);
  });

  test('where visitors browse, they get neither authors nor comments', async () => {
    const { tenant, author, reader } = await given('without_login');
    const { id } = await givenPost(tenant, author);
    await dataOf(reader.post(`community/${id}/comment`, { content: 'Hola' }));
    const visitor = tenant.visitor();

    expect(await dataOf(visitor.get(`community/${id}`))).toMatchObject({
      user: null,
      comments: [],
    });
    expect(await dataOf(visitor.get('community'))).toMatchObject([{ user: null }]);
    expect((await visitor.get(`community/${id}/comments`)).status).toBe(401);
    expect((await visitor.delete(`community/${id}`)).status).toBe(401);
  });
});

describe('in the bank', () => {
  test('only managers post', async () => {
    const { tenant } = await given('banking');
    const outcomes = [];

    for (const role of ['user', 'user-articulator', 'captain', 'initiative-manager', 'admin'])
      outcomes.push(
        (await (await tenant.member(role)).post('community', { title: 'Hola' })).outcome,
      );

    expect(outcomes).toEqual(['403 forbidden', '403 forbidden', '200', '200', '200']);
  });

  test('nobody comments, earlier comments are gone, and an earlier post can still be taken back', async () => {
    const { tenant, author, reader } = await given();
    const path = `community/${(await givenPost(tenant, author)).id}`;
    await dataOf(reader.post(`${path}/comment`, { content: 'Antes' }));
    await tenant.transact((tx) => changeSettings(tx, { flags: ['community', 'banking'] }));

    for (const person of [reader, await tenant.member('admin')]) {
      expect((await person.post(`${path}/comment`, { content: 'Hola' })).status).toBe(403);
      expect((await person.get(`${path}/comments`)).status).toBe(403);
      expect(await dataOf(person.get(path))).toMatchObject({ comments: [], comments_count: 0 });
    }

    expect((await author.delete(path)).outcome).toBe('200');
  });
});

describe('comments', () => {
  test('they come newest first with their author, as typed, and tell the post’s author', async () => {
    const { tenant, author, reader } = await given();
    const { id } = await givenPost(tenant, author);
    const say = (person, content) => person.post(`community/${id}/comment`, { content });

    await dataOf(say(reader, '<b>Hola</b>'));
    await dataOf(say(author, 'Gracias'));

    expect(faultyFields(await say(reader, ' \n'))).toEqual(['content']);
    expect((await dataOf(reader.get(`community/${id}`))).comments).toMatchObject([
      { content: 'Gracias' },
      {
        content: '<b>Hola</b>',
        user_id: reader.id,
        user: { name: 'Beto', talent: { image: null } },
      },
    ]);
    expect(
      await dataOf(author.get(`notifications/entity/${tenant.id}/user/${author.id}`)),
    ).toMatchObject([{ title: 'Beto Prueba comentó tu publicación', url: `/community/${id}` }]);
    expect(await tenant.mail()).toHaveLength(1);
  });

  test('only its author changes or deletes one', async () => {
    const { tenant, author, reader } = await given();
    const { id } = await givenPost(tenant, author);
    const comment = await dataOf(reader.post(`community/${id}/comment`, { content: 'Ola' }));
    const path = `community/comments/${comment.id}`;

    expect((await author.patch(path, { content: 'No' })).outcome).toBe('403 not_your_comment');
    expect((await author.delete(path)).outcome).toBe('403 not_your_comment');
    expect((await reader.delete(`talents/comments/${comment.id}`)).outcome).toBe('404 not_found');

    await dataOf(reader.patch(path, { content: 'Hola' }));
    expect(await dataOf(author.get(`community/${id}/comments`))).toMatchObject([
      { content: 'Hola', is_edited: true },
    ]);

    await dataOf(reader.delete(path));
    expect(await dataOf(author.get('community'))).toMatchObject([{ comments_count: 0 }]);
  });

  test('one person adds 40 posts and comments in ten minutes', async () => {
    const { tenant, author } = await given();
    const { id } = await givenPost(tenant, author);
    const say = () => author.post(`community/${id}/comment`, { content: 'Hola' });

    expect(tally(await Promise.all(Array.from({ length: 41 }, say)))).toEqual({
      200: 39,
      '429 throttled': 2,
    });

    app.clock.advance(10 * MINUTE);
    expect((await say()).outcome).toBe('200');
  });
});

test('admins write, order and remove the initiative cards, while there is a community', async () => {
  const { tenant, reader } = await given();
  const admin = await tenant.member('admin');
  const path = 'admin/content/initiatives';
  const add = (title, body = '<p onclick="x()">Hola</p>') =>
    admin.post(path, { title, body, cover: 'food' });

  const [first, second, third] = [
    await dataOf(add('A')),
    await dataOf(add('B')),
    await dataOf(add('C')),
  ];
  await dataOf(admin.post(`${path}/${third.id}/move`, { order: 1 }));
  await dataOf(admin.delete(`${path}/${second.id}`));

  expect(faultyFields(await add('D', '<p></p>'))).toEqual(['body']);
  expect(await dataOf(reader.get('community/initiatives'))).toMatchObject([
    { title: 'C', body: '<p>Hola</p>' },
    { title: 'A' },
  ]);

  await tenant.transact((tx) => changeSettings(tx, { flags: [] }));
  expect((await admin.delete(`${path}/${first.id}`)).outcome).toBe('403 feature_off');
});

test('deleting a post takes back the notices that lead to it, and no others', async () => {
  const tenant = await app.tenant({ flags: ['community'] });
  const [author, reader] = [await tenant.member(), await tenant.member()];
  const [deleted, kept] = [await givenPost(tenant, author), await givenPost(tenant, author)];

  for (const { id } of [deleted, kept])
    await dataOf(reader.call(communityApi.comment, { id, content: '¡Bravo!' }));
  await dataOf(author.delete(`community/${deleted.id}`));

  expect(await tenant.rows('notifications')).toMatchObject([{ subject_id: kept.id }]);
});
