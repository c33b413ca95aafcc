import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { crc32 } from 'node:zlib';

import sharp from 'sharp';

import { MEGABYTE } from '@contract/bytes';
import { localFiles } from '@server/files/local';
import { replaceFiles } from '@server/modules/files';

import { dataOf, useApp } from '../../support/server';
import { profileOf, saveTalent } from './scene';

const app = useApp();

const plain = (background: string, width = 600, height = 600) =>
  sharp({ create: { width, height, channels: 3, background } });

/** As a phone held upright saves it: on its side, with a tag that says so. Upright, red is on top. */
async function phonePhoto() {
  return plain('blue', 800, 600)
    .composite([{ input: await plain('red', 400).png().toBuffer(), left: 0, top: 0 }])
    .withMetadata({ orientation: 6 })
    .withExifMerge({
      IFD0: { Make: 'Phone' },
      IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '19/1 25/1 0/1' },
    })
    .jpeg()
    .toBuffer();
}

/** A small PNG whose header claims 10,000 pixels a side. */
async function hugePng() {
  const png = await plain('red', 8, 8).png().toBuffer();

  png.writeUInt32BE(10_000, 16);
  png.writeUInt32BE(10_000, 20);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);

  return png;
}

async function scene() {
  const tenant = await app.tenant();
  const ana = await tenant.member();
  const folder = join(app.filesDir, String(tenant.id));

  return {
    tenant,
    ana,
    upload: (image, fields = {}) =>
      saveTalent(ana, { ...fields, image: new File([image], 'foto.jpg', { type: 'image/jpeg' }) }),
    async stored() {
      await app.jobs.runDue();

      return existsSync(folder) ? readdirSync(folder) : [];
    },
    bytesOf: (url: string) => readFileSync(join(folder, basename(url))),
  };
}

const download = (client, url: string) =>
  client.with({ authorization: undefined }).send({ method: 'GET', url });

test('a phone photo comes out upright, at the sizes that screens use and without metadata', async () => {
  const { upload, bytesOf } = await scene();
  const original = await phonePhoto();
  expect(await sharp(original).metadata()).toMatchObject({
    orientation: 6,
    exif: expect.anything(),
  });

  const [{ talent }] = await dataOf(upload(original));

  for (const [url, side] of [
    [talent.image, 480],
    [talent.thumbnail, 96],
  ]) {
    const { width, height, exif, icc, xmp, orientation } = await sharp(bytesOf(url)).metadata();
    const pixels = await sharp(bytesOf(url)).raw().toBuffer();
    const isRed = (x: number, y: number) => pixels[(y * side + x) * 3] > 200;

    expect({ width, height, exif, icc, xmp, orientation }).toEqual({ width: side, height: side });
    expect([isRed(0, 0), isRed(side - 1, 0), isRed(0, side - 1)]).toEqual([true, true, false]);
  }
});

test.each(['png', 'gif', 'jpeg'])(
  'a %s is a photo, which loads without a token',
  async (format) => {
    const { tenant, upload } = await scene();

    const [{ talent }] = await dataOf(upload(await plain('green').toFormat(format).toBuffer()));

    expect((await download(tenant.visitor(), talent.image)).headers).toMatchObject({
      'content-type': 'image/webp',
      'cache-control': expect.stringContaining('immutable'),
    });
  },
);

const HEIC = Buffer.concat([
  Buffer.from([0, 0, 0, 24]),
  Buffer.from('ftypheic\0\0\0\0mif1heic'),
  Buffer.alloc(200),
]);

test.each([
  [
    'a renamed executable',
    () => Buffer.from(`MZ${'\0'.repeat(200)}`),
    '422 image_format',
    /PNG, GIF, JPEG/,
  ],
  [
    'an SVG',
    () => Buffer.from('<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg"/>'),
    '422 image_svg',
    /SVG.*PNG, GIF, JPEG/,
  ],
  ['a HEIC photo', () => HEIC, '422 image_heic', /HEIC.*PNG, GIF, JPEG/],
  ['a WebP', () => plain('red').webp().toBuffer(), '422 image_format', /PNG, GIF, JPEG/],
  ['a 30 MB file', () => Buffer.alloc(30 * MEGABYTE), '413 file_too_large', /15 MB/],
  ['an image of 100 million pixels', hugePng, '422 image_too_many_pixels', /65 megapíxeles/],
  [
    'half a photo',
    async () => (await phonePhoto()).subarray(0, -1500),
    '422 image_damaged',
    /incompleta/,
  ],
  ['an empty file', () => Buffer.alloc(0), '422 file_empty', /vacío/],
])('%s is refused with its cause, and changes nothing', async (_, make, outcome, message) => {
  const { ana, upload, stored } = await scene();

  const reply = await upload(await make(), { title: 'Analista' });

  expect(reply.outcome).toBe(outcome);
  expect(reply.body.errors.image).toEqual([expect.stringMatching(message)]);
  expect(await stored()).toEqual([]);
  expect((await profileOf(ana)).talent.title).toBe('');
});

test('a new photo removes the old one, a save without one keeps it, and it can be removed', async () => {
  const { tenant, ana, upload, stored } = await scene();
  const photo = await phonePhoto();

  const [{ talent: first }] = await dataOf(upload(photo));
  await Promise.all([dataOf(upload(photo)), dataOf(upload(photo))]);
  const [{ talent }] = await dataOf(saveTalent(ana, { title: 'Analista' }));

  expect((await stored()).sort()).toEqual(
    [basename(talent.image), basename(talent.thumbnail)].sort(),
  );
  expect((await download(ana, first.image)).status).toBe(404);

  await dataOf(saveTalent(ana, { remove_image: true }));
  expect([await stored(), await tenant.rows('files')]).toEqual([[], []]);
});

function store(tenant, owner, work = async () => undefined) {
  const call = {
    tenant: tenant.settings,
    files: localFiles(app.filesDir),
    log: app.server.log,
    transact: tenant.transact,
  };
  const contents = [['photo', { content: Buffer.from('bytes'), type: 'image/png' }]];

  return replaceFiles(call, { ownerId: owner.id, isPublic: false, contents }, work);
}

test('a save that fails leaves the old file and no new one', async () => {
  const { tenant, ana, stored } = await scene();
  await store(tenant, ana);
  const before = await stored();

  await expect(store(tenant, ana, () => Promise.reject(new Error('No')))).rejects.toThrow('No');

  expect(await stored()).toEqual(before);
  expect((await tenant.rows('files')).map(({ name }) => name)).toEqual(before);
});

test('a private file is for its owner and for admins, in its own tenant', async () => {
  const { tenant, ana } = await scene();
  const elsewhere = await app.tenant();
  await store(tenant, ana);

  const url = (await profileOf(ana)).talent.image;
  const viewers = [
    ana,
    await tenant.member('admin'),
    await tenant.member('captain'),
    tenant.visitor(),
    await elsewhere.member('admin'),
  ];

  const statuses = [];
  for (const viewer of viewers) statuses.push((await download(viewer, url)).status);

  expect(statuses).toEqual([200, 200, 404, 401, 401]);
  expect((await download(ana, url)).headers['cache-control']).toMatch(/^private/);
  expect(
    (await download(viewers.at(-1), url.replace(`/${tenant.id}/`, `/${elsewhere.id}/`))).status,
  ).toBe(404);
});
