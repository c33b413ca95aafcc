import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { S3 } from '@aws-sdk/client-s3';

import { freePort, LOOPBACK, type Yard } from './yard';

const KEYS = { accessKeyId: 'drill', secretAccessKey: 'a-drill-has-no-secrets' };
const REGION = 'drill';
const BUCKET = 'tequio';

/** A SeaweedFS of the drill's own, with one bucket. Its program, `weed`, has to be on the `PATH`. */
export async function startSeaweed(yard: Yard) {
  const folder = yard.folder();
  const access = join(folder, 's3.json');
  const credentials = [{ accessKey: KEYS.accessKeyId, secretKey: KEYS.secretAccessKey }];

  writeFileSync(
    access,
    JSON.stringify({ identities: [{ name: 'drill', credentials, actions: ['Admin'] }] }),
  );

  const port = await freePort();
  const endpoint = `http://${LOOPBACK}:${port}`;

  const parameters = [
    ...['server', `-dir=${folder}`, `-ip=${LOOPBACK}`, '-master.telemetry=false'],
    ...['-master.volumeSizeLimitMB=64', '-volume.max=20'],
    ...['-s3', `-s3.config=${access}`, `-s3.port=${port}`, '-s3.port.iceberg=0'],
    ...['filer', 's3'].map((part) => `-${part}.localSocket=${join(folder, `${part}.sock`)}`),
    `-s3.port.grpc=${await freePort()}`,
  ];

  for (const part of ['master', 'volume', 'filer'])
    parameters.push(`-${part}.port=${await freePort()}`, `-${part}.port.grpc=${await freePort()}`);

  const s3 = new S3({
    endpoint,
    region: REGION,
    credentials: KEYS,
    defaultsMode: 'standard',
    forcePathStyle: true,
  });
  yard.atEnd(() => s3.destroy());

  async function start() {
    const server = yard.start('weed', parameters, { cwd: folder });

    await server.reaches('storing', async () => {
      await s3.createBucket({ Bucket: BUCKET }).catch(() => undefined);

      return s3.putObject({ Bucket: BUCKET, Key: 'probe', Body: 'ok' }).catch(() => undefined);
    });

    return server;
  }

  let server = await start();

  return {
    env: {
      S3_ENDPOINT: endpoint,
      S3_REGION: REGION,
      S3_BUCKET: BUCKET,
      S3_ACCESS_KEY_ID: KEYS.accessKeyId,
      S3_SECRET_ACCESS_KEY: KEYS.secretAccessKey,
    },
    unfinishedUploads: async () =>
      (await s3.listMultipartUploads({ Bucket: BUCKET })).Uploads ?? [],
    stop: () => server.stop('SIGKILL'),
    start: async () => void (server = await start()),
  };
}
