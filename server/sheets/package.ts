import { posix } from 'node:path';

import { SaxesParser } from 'saxes';
import { type Entry, fromBufferPromise } from 'yauzl';

import { MEGABYTE } from '@contract/bytes';

import { refuseFile } from '../files/incoming';
import { Refusal } from '../refusal';

const MAX_UNPACKED_MB = 600;
const MAX_PARTS = 5000;

/** A sheet packs to about a tenth. What packs far better than that is filler. */
const MAX_RATIO = 200;

/** The parser holds a text or a tag whole, and no cell comes near this. */
const MAX_TOKEN = MEGABYTE;

/** Names come without their namespace prefix. */
export interface XmlListener {
  open?(name: string, attributes: Record<string, string>): void;
  text?(text: string): void;
  close?(name: string): void;
}

const withoutPrefix = (name: string) => name.slice(name.indexOf(':') + 1);

const tooLarge = () =>
  refuseFile({ code: 'sheet_unpacks_large', values: { max: MAX_UNPACKED_MB } });

const asRefusal = (error: unknown) =>
  error instanceof Refusal ? error : refuseFile({ code: 'sheet_damaged' });

/** The zip's own sizes can be trusted, since the library stops a part that outgrows its size. */
async function listParts(bytes: Buffer) {
  const zip = await fromBufferPromise(bytes, { lazyEntries: true });
  const parts = new Map<string, Entry>();
  let unpacked = 0;

  if (zip.entryCount > MAX_PARTS) throw tooLarge();

  for await (const entry of zip.eachEntry()) {
    const size = entry.uncompressedSize;
    const isFiller = size > 10 * MEGABYTE && size > entry.compressedSize * MAX_RATIO;

    unpacked += size;
    if (isFiller || unpacked > MAX_UNPACKED_MB * MEGABYTE) throw tooLarge();
    if (entry.isEncrypted()) throw refuseFile({ code: 'sheet_has_password' });

    parts.set(entry.fileName.toLowerCase(), entry);
  }

  return { zip, parts };
}

/** The zip of XML parts that a workbook is. */
export async function openPackage(bytes: Buffer) {
  const { zip, parts } = await listParts(bytes).catch((error) => Promise.reject(asRefusal(error)));

  /** Tells a listener about a part, and yields the share that is read after each piece of it. */
  async function* stream(path: string, listener: XmlListener): AsyncGenerator<number> {
    const entry = parts.get(path.toLowerCase());
    if (!entry) return;

    const parser = new SaxesParser({ position: false, xmlns: false });
    const decoder = new TextDecoder();
    let read = 0;
    let lastTagAt = 0;

    parser.on('opentag', ({ name, attributes }) => {
      lastTagAt = read;
      listener.open?.(withoutPrefix(name), attributes);
    });
    parser.on('closetag', ({ name }) => listener.close?.(withoutPrefix(name)));
    parser.on('text', (text) => listener.text?.(text));
    parser.on('cdata', (text) => listener.text?.(text));

    try {
      for await (const chunk of await zip.openReadStreamPromise(entry)) {
        parser.write(decoder.decode(chunk, { stream: true }));
        if (read - lastTagAt > MAX_TOKEN) throw tooLarge();

        read += chunk.length;
        yield read / entry.uncompressedSize;
      }

      parser.close();
    } catch (error) {
      throw asRefusal(error);
    }
  }

  async function read(path: string, listener: XmlListener): Promise<void> {
    const reading = stream(path, listener);

    while (!(await reading.next()).done);
  }

  /** The parts that a part points to. The empty path is the package itself. */
  async function relationsOf(path: string) {
    const folder = posix.dirname(path);
    const relations: { id: string; type: string; path: string }[] = [];

    await read(posix.join(folder, '_rels', `${posix.basename(path)}.rels`), {
      open(name, { Id = '', Type = '', Target = '' }) {
        if (name !== 'Relationship') return;

        const target = posix.resolve('/', folder, Target).slice(1);
        relations.push({ id: Id, type: posix.basename(Type), path: target });
      },
    });

    return relations;
  }

  return { stream, read, relationsOf };
}

export type Package = Awaited<ReturnType<typeof openPackage>>;
