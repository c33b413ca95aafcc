// An archive is a gzipped tar: the manifest, rows, files, and last the checksums of all the others.

import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';

import { extract, pack } from 'tar-stream';

import { StartError } from '../start-error';

/** In the form that `sha256sum --check` reads. */
const CHECKSUMS = 'SHA256SUMS';

export interface Entry {
  name: string;
  size: number;
  /** To be read once, before the next entry is asked for. */
  content: AsyncIterable<Buffer>;
}

export class DamagedArchive extends StartError {
  constructor(cause: string) {
    super(`This is no whole Tequio backup (${cause}): use another copy.`);
  }
}

export function entryOf(name: string, content: string): Entry {
  const bytes = Buffer.from(content);

  return { name, size: bytes.length, content: Readable.from([bytes]) };
}

/** tar-stream's streams do not say what they carry. */
async function* bytesOf(stream: AsyncIterable<unknown>): AsyncGenerator<Buffer> {
  for await (const chunk of stream) {
    if (!Buffer.isBuffer(chunk)) throw new TypeError('A tar carries only bytes.');

    yield chunk;
  }
}

/** The entry's bytes, whose checksum joins `sums` once they have all passed. */
async function* summed({ name, size, content }: Entry, sums: string[]): AsyncGenerator<Buffer> {
  const hash = createHash('sha256');
  let bytes = 0;

  for await (const chunk of content) {
    hash.update(chunk);
    bytes += chunk.length;
    yield chunk;
  }

  if (bytes !== size)
    throw new StartError(`${name} holds ${bytes} bytes, and should hold ${size}.`);

  sums.push(`${hash.digest('hex')}  ${name}\n`);
}

/** The tar of some entries, made no faster than it is read. */
export async function* packEntries(entries: AsyncIterable<Entry>): AsyncGenerator<Buffer> {
  const tar = pack();
  const sums: string[] = [];

  async function add({ name, size }: Entry, content: AsyncIterable<Buffer>): Promise<void> {
    const sink = tar.entry({ name, size, mode: 0o600 });
    const closed = new Promise<void>((resolve) =>
      sink.on('error', () => resolve()).on('close', resolve),
    );

    // Each wait is given its own promise: racing a long-lived one would keep every chunk.
    let wake = () => {};
    sink.on('drain', () => wake()).on('close', () => wake());

    for await (const chunk of content) {
      if (sink.destroyed) throw new Error('The archive is no longer being read.');
      if (!sink.write(chunk)) await new Promise<void>((resolve) => (wake = resolve));
    }

    sink.end(undefined);
    await closed;
  }

  async function fill(): Promise<void> {
    for await (const entry of entries) await add(entry, summed(entry, sums));

    const last = entryOf(CHECKSUMS, sums.join(''));
    await add(last, last.content);
    tar.finalize();
  }

  const filling = fill().catch((error) => void tar.destroy(error));

  try {
    yield* bytesOf(tar);
  } finally {
    tar.destroy();
    // So that the entries have let go of the database before anyone closes it.
    await filling;
  }
}

/** The entries of a tar. It ends without throwing only if every one was there and matched its checksum. */
export async function* unpackEntries(source: AsyncIterable<Buffer>): AsyncGenerator<Entry> {
  const tar = extract();
  const input = Readable.from(source, { objectMode: false });
  const sums: string[] = [];
  let listed: string | undefined;

  input.on('error', (error) => tar.destroy(error)).pipe(tar);

  try {
    for await (const stream of tar) {
      const { name, size = 0 } = stream.header;
      if (listed !== undefined) throw new DamagedArchive(`${name} has no checksum`);

      if (name === CHECKSUMS) {
        listed = await text(stream);
        continue;
      }

      const content = summed({ name, size, content: bytesOf(stream) }, sums);
      yield { name, size, content };

      // What the reader skipped counts too.
      while (!(await content.next()).done);
    }
  } finally {
    input.destroy();
  }

  if (listed === undefined) throw new DamagedArchive('it ends early');
  if (listed !== sums.join('')) throw new DamagedArchive('its checksums do not match');
}
