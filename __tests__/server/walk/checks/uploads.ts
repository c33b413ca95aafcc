import { MEGABYTE } from '@contract/bytes';
import { carriesBody } from '@contract/endpoint';
import { UPLOAD_BYTES } from '@contract/rules/guides';

import { faultyFields, requestFor } from '../../../support/server';
import { formOf } from '../../../support/server/client';
import type { Check } from '../stop';

const fileOf = (bytes: number, name = 'archivo') => new File([Buffer.alloc(bytes)], name);

const takesFile = ({ upload }) => upload;

// The limit of a streamed file depends on its format, and text has the lowest.
const maxBytesOf = ({ upload }) => (upload.isStreamed ? UPLOAD_BYTES.text : upload.maxBytes);

const textNameFor = ({ path }) => (path.endsWith('captions') ? 'a.vtt' : 'a.txt');

export const UPLOAD_CHECKS: Check[] = [
  {
    name: 'refuses a file over its limit, and states the limit',
    appliesTo: takesFile,
    async run({ endpoint, admin, input, call }) {
      const [{ field }, maxBytes] = [endpoint.upload, maxBytesOf(endpoint)];
      const file = fileOf(maxBytes + 1, textNameFor(endpoint));

      expect(await call(admin, { ...input, [field]: file })).toMatchObject({
        outcome: '413 file_too_large',
        body: { errors: { [field]: [expect.stringContaining(`${maxBytes / MEGABYTE} MB`)] } },
      });
    },
  },
  {
    name: 'refuses a visitor before it reads their file',
    appliesTo: takesFile,
    async run({ endpoint, tenant, input, call }) {
      const tooLarge = { [endpoint.upload.field]: fileOf(maxBytesOf(endpoint) + 1) };

      expect((await call(tenant.visitor(), { ...input, ...tooLarge })).status).toBe(401);
    },
  },
  {
    name: 'refuses a second file, and fields that the parser will not read',
    appliesTo: takesFile,
    async run({ admin, input, call }) {
      const many = Object.fromEntries(
        Array.from({ length: 40 }, (_, index) => [`campo${index}`, 'x']),
      );

      for (const extras of [{ otro: fileOf(1) }, { constructor: 'x' }, many])
        expect((await call(admin, { ...input, ...extras })).outcome).toBe('422 form_has_extras');
    },
  },
  {
    name: 'names a text or a file that comes in a field that it does not have',
    appliesTo: takesFile,
    async run({ endpoint, admin, input, call }) {
      const misplaced = { [endpoint.upload.field]: undefined, otro: fileOf(1) };

      expect(faultyFields(await call(admin, { ...input, otro: 'x' }))).toEqual(['otro']);
      expect(faultyFields(await call(admin, { ...input, ...misplaced }))).toEqual(['otro']);
    },
  },
  {
    name: 'says so when a form is cut short or has no boundary',
    appliesTo: takesFile,
    async run({ endpoint, admin, input }) {
      const payload = `--x\r\nContent-Disposition: form-data; name="${endpoint.upload.field}"; filename="${textNameFor(endpoint)}"\r\n\r\nPNG`;

      for (const type of ['multipart/form-data; boundary=x', 'multipart/form-data']) {
        const { outcome } = await admin.send({
          ...requestFor(endpoint, input),
          payload,
          headers: { 'content-type': type },
        });

        expect({ type, outcome }).toEqual({ type, outcome: '422 body_not_multipart' });
      }
    },
  },
  {
    name: 'takes no form',
    appliesTo: (endpoint) => carriesBody(endpoint) && !endpoint.upload,
    async run({ endpoint, admin, input }) {
      const payload = formOf({ archivo: fileOf(1) });

      expect((await admin.send({ ...requestFor(endpoint, input), payload })).outcome).toBe(
        '422 body_not_json',
      );
    },
  },
];
