import { communityApi } from '@contract/api/community';
import { changeSettings } from '@server/modules/tenant';

import { dataOf, MINUTE, pngOf, useApp } from '../../support/server';
import { CHAT_RECORDS } from '../walk/chat-samples';
import { givenPost } from './scene';

const app = useApp();

async function given() {
  const tenant = await app.tenant({ flags: ['community', 'catalogTalents'] });
  const author = await tenant.member();
  const reader = await tenant.member('user', { name: 'Beto', is_listed: true });
  const captain = await tenant.member('captain');
  const post = await givenPost(tenant, author);

  const write = async (path) => (await dataOf(author.post(path, { content: 'Vendo bici' }))).id;

  return {
    tenant,
    author,
    reader,
    captain,
    post: `community/${post.id}`,
    onPost: `community/comments/${await write(`community/${post.id}/comment`)}`,
    onProfile: `talents/comments/${await write(`entity/${tenant.id}/talents/${reader.id}/comment`)}`,
    queue: (person = captain) => dataOf(person.get('admin/moderation')),
    resolve: (cases, state, person = captain) =>
      person.post('admin/moderation/resolve', { ids: cases.map(({ id }) => id), state }),
  };
}

test('a post and both kinds of comment join the queue, once each and without who reported them', async () => {
  const { tenant, author, reader, captain, post, onPost, onProfile, queue } = await given();

  for (const path of [post, onPost, onProfile, onProfile]) {
    await dataOf(reader.post(`${path}/report`, { reason: 'Publicidad' }));
    expect((await author.post(`${path}/report`)).outcome).toBe('409 own_writing');
  }
  await dataOf((await tenant.member()).post(`${post}/report`));

  expect(await queue()).toMatchObject([
    { kind: 'post', text: 'Volvimos del bosque', user_id: author.id, reasons: ['Publicidad', ''] },
    { kind: 'postComment', text: 'Vendo bici', place: 'Volvimos del bosque', can_mute: false },
    { kind: 'profileComment', place: 'Beto Prueba', place_id: reader.id, reasons: ['Publicidad'] },
  ]);
  expect((await dataOf(captain.get('admin/overview'))).reports).toBe(3);

  await tenant.transact((tx) => changeSettings(tx, { flags: [] }));
  expect(await queue()).toMatchObject([{ kind: 'profileComment' }]);
});

test('what is hidden shows only to its author, until it is restored', async () => {
  const { tenant, author, reader, captain, post, onPost, onProfile, queue, resolve } =
    await given();
  for (const path of [post, onPost, onProfile]) await dataOf(reader.post(`${path}/report`));
  const cases = await queue();

  const seenBy = async (person) =>
    [
      ...(await dataOf(person.get('community'))),
      ...((await person.get(`${post}/comments`)).data ?? []),
      ...(await dataOf(person.get(`talents/${reader.id}/comments`))),
    ].map(({ is_hidden }) => is_hidden);

  await dataOf(resolve(cases, 'removed'));
  // From a list that was loaded before.
  await dataOf(resolve(cases, 'dismissed'));

  expect(await seenBy(reader)).toEqual([]);
  expect(await seenBy(author)).toEqual([true, true, true]);
  expect((await reader.get(post)).status).toBe(404);
  expect((await reader.post(`${post}/comment`, { content: 'Hola' })).status).toBe(404);
  expect((await dataOf(captain.get(post))).is_hidden).toBe(true);
  expect((await dataOf(author.patch(post, { title: 'Otro' }))).is_hidden).toBe(true);

  await dataOf(resolve(cases, 'restored'));

  expect(await seenBy(reader)).toEqual([false, false, false]);
  expect((await tenant.rows('audit_log')).map(({ kind }) => kind)).toEqual(
    expect.arrayContaining(['post.hidden', 'comment.hidden', 'post.restored', 'comment.restored']),
  );
});

test('a hidden post’s photo, and one that replaces it, reach only its author and moderators', async () => {
  const { tenant, author, reader, captain, queue, resolve } = await given();
  const photo_path = await pngOf(40, 40);
  const post = await dataOf(author.call(communityApi.create, { title: 'A', photo_path }));

  const statusesOf = (url) =>
    Promise.all(
      [tenant.visitor(), reader, author, captain].map(
        async (client) => (await client.send({ method: 'GET', url })).status,
      ),
    );

  await dataOf(reader.post(`community/${post.id}/report`));
  const cases = await queue();
  await dataOf(resolve(cases, 'removed'));

  for (const url of [post.photo_path, post.thumbnail])
    expect(await statusesOf(url)).toEqual([401, 404, 200, 200]);

  const edited = await dataOf(author.call(communityApi.update, { id: post.id, photo_path }));
  expect(await statusesOf(edited.photo_path)).toEqual([401, 404, 200, 200]);

  await dataOf(resolve(cases, 'restored'));
  expect(await statusesOf(edited.photo_path)).toEqual([200, 200, 200, 200]);
});

test('a moderator hides what nobody reported, and finds it in the queue', async () => {
  const { reader, captain, post, queue } = await given();

  await dataOf(captain.post(`admin/${post}/hide`));

  expect((await reader.get(post)).status).toBe(404);
  expect(await queue()).toMatchObject([{ kind: 'post', state: 'removed', reasons: [] }]);
});

test('editing or deleting what was reported does not close its case', async () => {
  const { author, reader, post, onProfile, queue } = await given();
  for (const path of [post, onProfile]) await dataOf(reader.post(`${path}/report`));

  app.clock.advance(MINUTE);
  await dataOf(author.patch(post, { title: 'Nada que ver' }));
  await dataOf(reader.delete(onProfile));

  expect(await queue()).toMatchObject([
    { state: 'open', is_edited: true, is_deleted: false },
    { state: 'open', is_edited: false, is_deleted: true, text: 'Vendo bici' },
  ]);
});

test('an organization’s representative does not moderate the community, nor a captain their own post', async () => {
  const { tenant, reader, captain, queue, resolve } = await given();
  const [representative, admin] = [
    await tenant.member('initiative-manager'),
    await tenant.member('admin'),
  ];
  await dataOf(reader.post(`community/${(await givenPost(tenant, captain)).id}/report`));
  const cases = await queue(admin);

  expect([await queue(representative), await queue(captain)]).toEqual([[], []]);
  expect((await resolve(cases, 'removed', representative)).outcome).toBe('403 forbidden');
  expect((await resolve(cases, 'dismissed')).outcome).toBe('403 own_case');
});

test('a chat message cannot be restored', async () => {
  const { tenant, resolve } = await given();
  const admin = await tenant.member('admin');
  const id = await CHAT_RECORDS['admin/moderation ids']({ tenant, caller: admin });

  await dataOf(resolve([{ id }], 'removed', admin));

  expect((await resolve([{ id }], 'restored', admin)).outcome).toBe('409 message_not_restorable');
});
