import { Readable } from 'node:stream';

import { MEGABYTE } from '@contract/bytes';
import { problem } from '@contract/problems';

import { type Reason, Refusal } from '../refusal';

/** A file whose bytes are still arriving. They can be read once. */
export interface IncomingFile {
  name: string;
  /** What its sender says that it holds at least, which allows refusing it early. */
  announcedBytes?: number;
  chunks: AsyncIterable<Buffer>;
}

export const refuseFile = (reason: Reason) => new Refusal(422, reason, { file: reason });

export function fileTooLarge(maxBytes: number, field = 'file'): Refusal {
  const reason = problem('file_too_large', { max: maxBytes / MEGABYTE });

  return new Refusal(413, reason, { [field]: reason });
}

/** For bytes that are already at hand. */
export const fileOf =
  (name: string, content: Buffer | string) => async (): Promise<IncomingFile> => ({
    name,
    chunks: Readable.from([Buffer.from(content)]),
  });

export async function* limited(
  { chunks, announcedBytes = 0 }: IncomingFile,
  maxBytes: number,
): AsyncGenerator<Buffer> {
  if (announcedBytes > maxBytes) throw fileTooLarge(maxBytes);

  let bytes = 0;

  for await (const chunk of chunks) {
    bytes += chunk.length;
    if (bytes > maxBytes) throw fileTooLarge(maxBytes);

    yield chunk;
  }
}

/** The first `bytes` of a stream, and the stream as if nothing had been read. */
export async function peek(source: AsyncGenerator<Buffer>, bytes: number) {
  let start = Buffer.alloc(0);

  while (start.length < bytes) {
    const next = await source.next();
    if (next.done) break;

    start = Buffer.concat([start, next.value]);
  }

  async function* whole(): AsyncGenerator<Buffer> {
    yield start;
    yield* source;
  }

  return { head: start.subarray(0, bytes), chunks: whole() };
}
