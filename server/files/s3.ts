import { Readable } from 'node:stream';

import { NoSuchKey, paginateListObjectsV2, S3 } from '@aws-sdk/client-s3';

import { MEGABYTE } from '@contract/bytes';

import { Outage } from '../outage';
import type { S3Settings } from '../settings';
import { errorCodeOf, StartError } from '../start-error';
import type { FileStore } from './store';

/** What an upload holds in memory. S3 takes no part under 5 MB but the last. */
const PART_BYTES = 8 * MEGABYTE;

const CONNECT_MS = 5000;
const SILENCE_MS = 60_000;

function away(error: unknown): never {
  throw new Outage('storage', error);
}

function connect({ endpoint, region, accessKeyId, secretAccessKey }: S3Settings): S3 {
  // All of it is given, so that the client never asks a metadata service or falls back to Amazon.
  return new S3({
    endpoint,
    region,
    credentials: { accessKeyId, secretAccessKey },
    defaultsMode: 'standard',
    forcePathStyle: true,
    // Not every compatible server knows the newer checksums.
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
    requestHandler: {
      connectionTimeout: CONNECT_MS,
      socketTimeout: SILENCE_MS,
      // Each video being watched holds one.
      httpAgent: { maxSockets: Infinity },
      httpsAgent: { maxSockets: Infinity },
    },
  });
}

/** Parts of exactly `PART_BYTES`, as some servers demand, and then a shorter one, which may be empty. */
async function* inParts(content: Buffer | AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let held: Buffer[] = [];
  let bytes = 0;

  for await (const chunk of Buffer.isBuffer(content) ? [content] : content) {
    held.push(chunk);
    bytes += chunk.length;

    for (; bytes >= PART_BYTES; bytes -= PART_BYTES) {
      const whole = Buffer.concat(held);

      held = [whole.subarray(PART_BYTES)];
      yield whole.subarray(0, PART_BYTES);
    }
  }

  yield Buffer.concat(held);
}

/** Files in a bucket, which every process can reach. */
export async function openS3(settings: S3Settings, maxMegabytes: number): Promise<FileStore> {
  const s3 = connect(settings);
  const Bucket = settings.bucket;

  await s3.headBucket({ Bucket }).catch((error) => {
    const cause = error.$metadata?.httpStatusCode ?? errorCodeOf(error) ?? error.name;

    throw new StartError(
      `Cannot use the bucket ${Bucket} at ${new URL(settings.endpoint).host} (${cause}): create it or correct the S3 settings.`,
    );
  });

  async function writeInParts(Key: string, first: Buffer, rest: AsyncIterable<Buffer>) {
    const { UploadId } = await s3.createMultipartUpload({ Bucket, Key }).catch(away);
    const upload = { Bucket, Key, UploadId };
    const Parts: { PartNumber: number; ETag?: string }[] = [];

    async function send(Body: Buffer): Promise<void> {
      const PartNumber = Parts.length + 1;
      const { ETag } = await s3.uploadPart({ ...upload, PartNumber, Body }).catch(away);

      Parts.push({ PartNumber, ETag });
    }

    try {
      await send(first);
      for await (const part of rest) if (part.length > 0) await send(part);

      await s3.completeMultipartUpload({ ...upload, MultipartUpload: { Parts } }).catch(away);
    } catch (error) {
      // Parts that stay behind are never served, and the first error is the one that explains.
      await s3.abortMultipartUpload(upload).catch(() => undefined);
      throw error;
    }
  }

  async function list(Prefix: string) {
    const listed: { name: string; writtenAt: Date }[] = [];

    for await (const page of paginateListObjectsV2(
      { client: s3 },
      { Bucket, Prefix, Delimiter: '/' },
    )) {
      for (const { Key = '', LastModified: writtenAt } of page.Contents ?? []) {
        const name = Key.slice(Prefix.length);
        if (name && writtenAt) listed.push({ name, writtenAt });
      }
    }

    return listed;
  }

  return {
    maxBytes: maxMegabytes * MEGABYTE,

    async write(Key: string, content: Buffer | AsyncIterable<Buffer>) {
      const parts = inParts(content);

      for await (const Body of parts) {
        if (Body.length < PART_BYTES) await s3.putObject({ Bucket, Key, Body }).catch(away);
        else await writeInParts(Key, Body, parts);
      }
    },

    async read(Key: string, range?: { start: number; end: number }) {
      const object = await s3
        .getObject({ Bucket, Key, Range: range && `bytes=${range.start}-${range.end}` })
        .catch((error) => (error instanceof NoSuchKey ? undefined : away(error)));

      return object?.Body instanceof Readable ? object.Body : undefined;
    },

    list: (folder: string) => list(`${folder}/`).catch(away),

    async remove(Key: string) {
      await s3.deleteObject({ Bucket, Key }).catch(away);
    },
  };
}
