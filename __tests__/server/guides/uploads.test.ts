import { mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

import writeExcelFile from 'write-excel-file/node';

import { adminGuidePartsApi as parts } from '@contract/api/admin/guide-parts';
import { adminGuidesApi as api } from '@contract/api/admin/guides';
import { MEGABYTE } from '@contract/bytes';
import { limited } from '@server/files/incoming';
import { readSettings } from '@server/settings';

import { dataOf, pngOf, requestFor, useApp } from '../../support/server';
import { CAPTIONS, makeGuide, PDF, VIDEO } from '../../support/server/guides';

const app = useApp();

const MP4 = Buffer.from('\0\0\0\x18ftypisom\0\0\0\0isommp42\0\0\0\x08mdat', 'latin1');
const WORD_97 = Buffer.from('d0cf11e0a1b11ae1'.padEnd(1024, '0'), 'hex');
const workbook = () => writeExcelFile([[{ value: 'Hola' }]]).toBuffer();

async function given(resources = []) {
  const tenant = await app.tenant();
  const admin = await tenant.member('admin');
  const { id, lessons } = await makeGuide(tenant, { lessons: [{ resources }] });
  const folder = join(app.filesDir, String(tenant.id));
  const target = { id, lesson_id: lessons[0].id };
  mkdirSync(folder, { recursive: true });

  return {
    tenant,
    admin,
    folder,
    target,
    resources: lessons[0].resources,
    upload: (name, content) =>
      admin.call(parts.addFile, { ...target, file: new File([content], name) }),
    stored: () => readdirSync(folder),
    swept: () => app.jobs.runDue().then(() => readdirSync(folder)),
  };
}

test.each([
  ['Guía_de campo.PDF', () => PDF, 'Guía de campo', 'document', 'application/pdf'],
  ['Charla.webm', () => VIDEO, 'Charla', 'video', 'video/webm'],
  ['Charla.m4v', () => MP4, 'Charla', 'video', 'video/mp4'],
  ['Carta.doc', () => WORD_97, 'Carta', 'document', 'application/msword'],
  ['Turnos.xlsx', workbook, 'Turnos', 'document', expect.stringContaining('spreadsheetml')],
  [
    'Lista.csv',
    () => Buffer.from('\uFEFFaño;sí\r\n'),
    'Lista',
    'document',
    'text/csv; charset=utf-8',
  ],
])('%s is stored as it came, and private', async (name, make, title, kind, type) => {
  const { tenant, admin, upload, stored, folder } = await given();
  const content = await make();

  await dataOf(upload(name, content));

  expect(await tenant.rows('resources')).toMatchObject([{ title, kind }]);
  expect(await tenant.rows('files')).toMatchObject([
    { type, purpose: 'lesson', is_public: false, bytes: content.length },
  ]);
  expect(readFileSync(join(folder, stored()[0])).equals(content)).toBe(true);
  expect((await admin.get(`entity/${tenant.id}/files/${stored()[0]}`)).status).toBe(404);
});

test.each([
  ['foto.mp4', () => pngOf(8, 8), '422 file_not_as_named'],
  ['video.pdf', () => VIDEO, '422 file_not_as_named'],
  ['hoja.docx', workbook, '422 file_not_as_named'],
  ['programa.exe', () => 'MZ', '422 file_format'],
  ['sueltos.vtt', () => CAPTIONS, '422 file_format'],
  ['nada.pdf', () => '', '422 file_empty'],
  ['binario.txt', () => VIDEO, '422 file_not_utf8'],
  ['latin1.md', () => Buffer.from('Añejo', 'latin1'), '422 file_not_utf8'],
  ['sin-marca.md', () => Buffer.from('Hola', 'utf16le'), '422 file_control_character'],
  ['largo.txt', () => 'a'.repeat(2 * MEGABYTE + 1), '413 file_too_large'],
])('%s is refused, and leaves nothing', async (name, make, outcome) => {
  const { upload, stored } = await given();

  expect((await upload(name, await make())).outcome).toBe(outcome);
  expect(stored()).toEqual([]);
});

test('text in UTF-16 is stored as UTF-8', async () => {
  const { upload, stored, folder } = await given();

  await dataOf(upload('Notas.md', Buffer.from('\uFEFF# Añejo 🌱', 'utf16le')));

  expect(readFileSync(join(folder, stored()[0]), 'utf8')).toBe('# Añejo 🌱');
});

test.each([
  ['\uFEFFWEBVTT\r\n\r\n1\r\n00:00:01.000 --> 00:00:02.000 line:0\r\nSí\r\n', '200'],
  ['1\n00:00:01,000 --> 00:00:02,000\nSubRip\n', '422 captions_not_vtt'],
  ['WEBVTT\n\n00:01,000 --> 00:02,000\nComas\n', '422 captions_bad_cue'],
  ['WEBVTT\n', '422 captions_empty'],
])('the captions %j answer %s', async (text, outcome) => {
  const { admin, target, resources } = await given(['video']);
  const input = { id: target.id, resource_id: resources[0].id, file: new File([text], 'es.vtt') };

  expect((await admin.call(parts.setCaptions, input)).outcome).toBe(outcome);
});

test('only an uploaded video has captions, and loses them on becoming something else', async () => {
  const { admin, target, resources, swept } = await given(['video']);
  const resource = { id: target.id, resource_id: resources[0].id };

  expect(
    await dataOf(admin.call(parts.replaceFile, { ...resource, file: new File([PDF], 'a.pdf') })),
  ).toEqual({ id: resources[0].id });
  expect(
    (await admin.call(parts.setCaptions, { ...resource, file: new File([CAPTIONS], 'es.vtt') }))
      .outcome,
  ).toBe('409 captions_need_video');
  expect(await swept()).toEqual([expect.stringMatching(/\.pdf$/)]);
});

test('files outlive a guide while a copy uses them, and go with the last', async () => {
  const { admin, target, swept } = await given(['video', 'pdf']);
  const copy = await dataOf(admin.call(api.duplicate, { id: target.id, title: 'Copia' }));

  await dataOf(admin.call(api.remove, { id: target.id }));
  expect(await swept()).toHaveLength(3);

  await dataOf(admin.call(api.remove, copy));
  expect(await swept()).toEqual([]);
});

test('what a stopped server left half written goes with a later upload', async () => {
  const { folder, upload, stored } = await given();
  for (const name of ['old.webm.part', 'live.webm.part']) writeFileSync(join(folder, name), '');
  utimesSync(join(folder, 'old.webm.part'), 0, 0);

  await dataOf(upload('a.pdf', PDF));

  expect(stored().filter((name) => name.endsWith('.part'))).toEqual(['live.webm.part']);
});

test('a file that announces too much is refused unread', async () => {
  await expect(limited({ announcedBytes: MEGABYTE + 1 }, MEGABYTE).next()).rejects.toMatchObject({
    status: 413,
    reason: { values: { max: 1 } },
  });
});

test('the operator’s limit is 500 MB unless set, and has to be a sensible number', () => {
  expect(readSettings({}).maxUploadMb).toBe(500);
  expect(readSettings({ MAX_UPLOAD_MB: '80' }).maxUploadMb).toBe(80);

  for (const MAX_UPLOAD_MB of ['0', '1GB', '2001'])
    expect(() => readSettings({ MAX_UPLOAD_MB })).toThrow('MAX_UPLOAD_MB');
});

describe('over a socket', () => {
  let origin: string;

  beforeAll(async () => {
    origin = await app.server.listen({ host: '127.0.0.1', port: 0 });
  });

  /** Sends the start of a video, and leaves the request open. */
  async function begin({ tenant, target }, member) {
    const sending = request(origin + requestFor(parts.addFile, target).url, {
      method: 'POST',
      agent: false,
      headers: {
        authorization: `Bearer ${await app.accessToken()}`,
        'entity-id': tenant.id,
        cookie: Object.entries(member.cookies)
          .map((pair) => pair.join('='))
          .join('; '),
        'content-type': 'multipart/form-data; boundary=limite',
      },
    });
    const status = new Promise((resolve) =>
      sending.on('response', (reply) => resolve(reply.resume().statusCode)).on('error', resolve),
    );

    sending.write(
      '--limite\r\nContent-Disposition: form-data; name="file"; filename="a.webm"\r\n\r\n',
    );
    sending.write(VIDEO);

    return {
      status,
      finish: () => sending.end('\r\n--limite--\r\n'),
      abort: () => sending.destroy(),
    };
  }

  async function until(holds) {
    while (!holds()) await sleep(10);
  }

  test('someone else’s guide is refused without waiting for the file', async () => {
    const scene = await given();
    const { status, abort } = await begin(scene, await scene.tenant.member('captain'));

    expect(await status).toBe(403);
    expect(scene.stored()).toEqual([]);
    abort();
  });

  test('a file is written as it arrives, and removed if its sender goes away', async () => {
    const scene = await given();
    const { abort } = await begin(scene, scene.admin);

    await until(() => scene.stored().length === 1);
    abort();
    await until(() => scene.stored().length === 0);

    expect(await scene.tenant.rows('files')).toEqual([]);
  });

  test('a file whose lesson is deleted meanwhile is removed', async () => {
    const scene = await given();
    const { id, lesson_id } = scene.target;
    const { status, finish } = await begin(scene, scene.admin);

    await until(() => scene.stored().length === 1);
    await dataOf(scene.admin.call(parts.removePart, { id, part: 'lessons', part_id: lesson_id }));
    finish();

    expect(await status).toBe(404);
    expect(scene.stored()).toEqual([]);
  });
});
