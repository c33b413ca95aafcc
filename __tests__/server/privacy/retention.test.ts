import { mkdtempSync, readdirSync, rmSync, utimesSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { folderMailer, readLatestMail } from '@server/mail/folder';
import { storeFiles } from '@server/modules/files';
import { queueMail } from '@server/modules/mail';
import { holdSignIn } from '@server/modules/session/pending';
import { spend } from '@server/modules/throttle';

import { dataOf, DAY, useApp } from '../../support/server';

const mailFolder = mkdtempSync(join(tmpdir(), 'tequio-mail-'));
const app = useApp({ mailer: folderMailer(mailFolder) });

afterAll(() => rmSync(mailFolder, { recursive: true }));

async function sweepAfter(tenant, days: number) {
  app.clock.advance(days * DAY);
  await app.jobs.runRoutines([tenant.id]);
  await app.jobs.runDue();
}

async function mailTo(tenant, { id }, kind = 'signIn') {
  await tenant.transact((tx) => queueMail(tx, kind, [{ person_id: id }]));
  await app.jobs.runDue();
}

test('what has expired is cleared after its period, and not before', async () => {
  const tenant = await app.tenant();
  const person = await tenant.member();

  await mailTo(tenant, person);
  await dataOf(
    person.with({ 'idempotency-key': 'one' }).post('privacy/requests', { kind: 'erasure' }),
  );
  await tenant.transact((tx) => spend(tx, 'mail', person.email));

  async function heldAfter(days: number) {
    await sweepAfter(tenant, days);

    const held = [];
    for (const table of ['idempotency_keys', 'throttles', 'links', 'mails', 'sessions'])
      if ((await tenant.rows(table)).length > 0) held.push(table);

    return held;
  }

  expect(await heldAfter(0)).toEqual([
    'idempotency_keys',
    'throttles',
    'links',
    'mails',
    'sessions',
  ]);
  expect(await heldAfter(2)).toEqual(['links', 'mails', 'sessions']);
  expect(await heldAfter(87)).toEqual(['mails']);
  expect(await heldAfter(2)).toEqual([]);
});

test('the ticket of a sign-in that was never finished is cleared', async () => {
  const tenant = await app.tenant();
  const { id } = await tenant.person();

  await tenant.transact((tx) => holdSignIn(tx, id, 'password'));
  await sweepAfter(tenant, 0);
  expect(await tenant.rows('pending_sign_ins')).toHaveLength(1);

  await sweepAfter(tenant, 1);
  expect(await tenant.rows('pending_sign_ins')).toEqual([]);
});

test('an invitation stays until it is used, since the roster counts it', async () => {
  const tenant = await app.tenant();

  await mailTo(tenant, await tenant.person('user', { password_hash: null }), 'invitation');
  await sweepAfter(tenant, 91);

  expect(await tenant.rows('mails')).toHaveLength(1);
});

test('files that nothing uses go after a week, and so do bytes without a row', async () => {
  const tenant = await app.tenant();
  const call = {
    ...app.seeding,
    tenant: tenant.settings,
    actor: await tenant.person(),
    transact: tenant.transact,
  };
  const folder = join(app.filesDir, String(tenant.id));

  const store = (purpose, content = { content: Buffer.from('…'), type: 'image/png' }) =>
    storeFiles(call, [content], (tx, keep) => keep(content, { purpose, isPublic: true }));

  const [photo, banner] = [await store('photo'), await store('banner'), await store('banner')];
  await tenant.transact(({ db }) =>
    db
      .insertInto('banners')
      .values({ position: 0, title: '', redirect: '', image: banner })
      .execute(),
  );
  await call.files.write(`${tenant.id}/stray.png`, Buffer.from('…'));
  for (const name of readdirSync(folder))
    utimesSync(join(folder, name), app.clock.now(), app.clock.now());

  await sweepAfter(tenant, 6);
  expect(readdirSync(folder)).toHaveLength(4);

  await sweepAfter(tenant, 2);
  expect(readdirSync(folder).sort()).toEqual([photo, banner].sort());
});

test('an erasure empties its tenant’s part of the demo’s mail folder', async () => {
  const [tenant, other] = [await app.tenant(), await app.tenant()];
  const [person, stranger] = [await tenant.person(), await other.person()];

  await mailTo(tenant, person);
  await mailTo(other, stranger);

  // The folder dates its messages by the real clock.
  app.clock.set(new Date().toISOString());
  await dataOf((await tenant.member('admin')).post(`admin/people/${person.id}/erase`));
  await app.jobs.runDue();

  const recipients = (await readLatestMail(mailFolder, 50)).map(({ to }) => to.address);

  expect([recipients.includes(person.email), recipients.includes(stranger.email)]).toEqual([
    false,
    true,
  ]);
});
