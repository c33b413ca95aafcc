import type { FastifyRequest } from 'fastify';

import type { Upload } from '@contract/endpoint';
import { problem } from '@contract/problems';

import { invalid, Refusal, unprocessable } from '../refusal';
import { errorCodeOf } from '../start-error';

const LIMITS = { files: 1, fields: 30, fieldSize: 64 * 1024 };

/** Room for the other fields and the boundaries, when judging a request by its declared length. */
const ENVELOPE_BYTES = 256 * 1024;

const MEGABYTE = 1024 * 1024;

function fileTooLarge({ field, maxBytes }: Upload): Refusal {
  const reason = problem('file_too_large', { max: maxBytes / MEGABYTE });

  return new Refusal(413, reason, { [field]: reason });
}

function refusalOf(parserError: unknown, upload: Upload): Refusal {
  switch (errorCodeOf(parserError)) {
    case 'FST_REQ_FILE_TOO_LARGE':
      return fileTooLarge(upload);
    // The parser does not say which field it was.
    case 'FST_FILES_LIMIT':
    case 'FST_FIELDS_LIMIT':
    case 'FST_PROTO_VIOLATION':
      return unprocessable('form_has_extras');
    default:
      return unprocessable('body_not_multipart');
  }
}

/** The text fields of a form, and its one file. It runs outside any transaction. */
export async function readMultipart(request: FastifyRequest, upload: Upload) {
  if (Number(request.headers['content-length']) > upload.maxBytes + ENVELOPE_BYTES)
    throw fileTooLarge(upload);

  const fields = new Map<string, unknown>();
  let file: Blob | undefined;

  try {
    for await (const part of request.parts({ limits: { ...LIMITS, fileSize: upload.maxBytes } })) {
      if (part.type === 'field') {
        fields.set(part.fieldname, part.value);
      } else if (part.fieldname === upload.field) {
        file = new Blob([new Uint8Array(await part.toBuffer())]);
      } else {
        throw invalid({ [part.fieldname.slice(0, 100)]: problem('unknown_field') });
      }
    }
  } catch (error) {
    throw error instanceof Refusal ? error : refusalOf(error, upload);
  }

  // A form whose file input was left empty may still send its name.
  if (fields.get(upload.field) === '') fields.delete(upload.field);

  return { body: Object.fromEntries(fields), file };
}
