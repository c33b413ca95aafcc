import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';

import { MEGABYTE } from '@contract/bytes';
import { packagePath } from '@server/paths';
import { DEFAULT_UPLOAD_MB } from '@server/settings';

import { type Figure, figureOf } from './figures';
import { fetchOk, signIn } from './load';
import { peakMegabytes, residentMegabytes } from './memory';
import type { Stage } from './stage';

const UPLOADS = 3;
const MAX_GROWTH_MB = 100;
const BOUNDARY = 'bench';

/** The demo's video, padded to the largest size that the server takes by default. */
function* form(): Generator<Buffer | string> {
  const first = Buffer.alloc(MEGABYTE);
  const padding = Buffer.alloc(MEGABYTE, 'padding');
  readFileSync(packagePath('server', 'demo', 'guides-media', 'welcome.webm')).copy(first);

  yield `--${BOUNDARY}\r\nContent-Disposition: form-data; name="file"; filename="long.webm"\r\n\r\n`;
  for (let sent = 0; sent < DEFAULT_UPLOAD_MB; sent += 1) yield sent === 0 ? first : padding;
  yield `\r\n--${BOUNDARY}--\r\n`;
}

async function upload(url: string, headers: Record<string, string>): Promise<void> {
  const sending = request(url, {
    method: 'POST',
    headers: { ...headers, 'content-type': `multipart/form-data; boundary=${BOUNDARY}` },
  });
  const [[reply]] = await Promise.all([once(sending, 'response'), pipeline(form, sending)]);
  const body = await text(reply);

  if (reply.statusCode !== 200) throw new Error(`The upload was refused: ${body}`);
}

/** How far the server's resident memory rises, over what it was just before, during one upload. */
export async function videoUpload(stage: Stage): Promise<Figure[]> {
  const storage = await stage.emptyStorage();

  // Memory that the seeding frees meanwhile would hide what an upload takes.
  await (await stage.startDemo(storage)).stop();

  const { url, pid } = await stage.startDemo(storage);
  const { headers } = await signIn(url, 'admin@demo.test');
  const read = async (path: string) =>
    JSON.parse(await (await fetchOk(`${url}/api/${path}`, { headers })).text()).data;

  const [{ id }] = await read('admin/guides');
  const [lesson] = (await read(`admin/guides/${id}`)).topics[0].chapters[0].lessons;

  const growths: number[] = [];
  const seconds: number[] = [];

  while (growths.length < UPLOADS) {
    const before = await residentMegabytes(pid);
    const start = performance.now();
    const peak = await peakMegabytes(
      pid,
      upload(`${url}/api/admin/guides/${id}/lessons/${lesson.id}/files`, headers),
    );

    growths.push(peak - before);
    seconds.push((performance.now() - start) / 1000);
  }

  // Later uploads reuse what the first one took, so a median would flatter.
  return [
    figureOf('memory growth, at worst', 'MB', [Math.max(...growths)], { atMost: MAX_GROWTH_MB }),
    figureOf(`upload of ${DEFAULT_UPLOAD_MB} MB`, 's', seconds),
  ];
}
