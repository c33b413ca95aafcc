import { inspect } from 'node:util';

import Ajv from 'ajv';

import { isEmail, isWebLink } from '@contract/fields';

import type { TestApp } from '../../support/server/app';
import type { Reply } from '../../support/server/client';

const formats = {
  date: /^\d{4}-\d\d-\d\d$/,
  'date-time': /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/,
  // A text that was left blank is sent empty.
  email: (text) => text === '' || isEmail(text),
  uri: (text) => text === '' || isWebLink(text),
};

// Each schema is compiled for a handful of replies, which tuning its code would not repay.
const ajv = new Ajv({ allowUnionTypes: true, formats, code: { optimize: false } });

export const mismatchOf = (schema: object, value: unknown) =>
  ajv.validate(schema, value) ? undefined : ajv.errorsText();

/** The server's own errors since the last time. A browser's report is logged as an error too. */
export const loggedErrors = (app: TestApp) =>
  app.logs
    .splice(0)
    .filter((line) => line.startsWith('{"level":50') && !line.includes('"browser error"'));

export const openApiOf = async (app: TestApp) =>
  (await app.client().with({ authorization: undefined }).get('openapi.json')).body;

function departureOf(document, operation, { status, headers, body }: Reply) {
  const response =
    status >= 400 ? document.components.responses.refusal : operation.responses[status];
  if (status >= 500 || !response) return 'its status is not in the document';

  const type = String(headers['content-type']);
  const content = [type, type.split(';')[0], type.replace(/\/.*/, '/*'), '*/*']
    .map((each) => response.content[each])
    .find(Boolean);

  if (!content) return `${type} is not in the document`;
  if (status >= 400 && body.message?.endsWith(body.code)) return 'its refusal has no wording';

  return content.schema && mismatchOf(content.schema, body);
}

/** Fails unless a reply, refusal or not, is one that the OpenAPI document describes, and no error was logged. */
export function requireDocumented(app: TestApp, { document, operation, sent }, reply: Reply) {
  const faults = [departureOf(document, operation, reply), ...loggedErrors(app)].filter(Boolean);
  if (faults.length === 0) return;

  const request = inspect(sent, { depth: 5, maxStringLength: 80, maxArrayLength: 5 });

  throw new Error(`The reply was ${reply.outcome}, and ${faults.join('\n')}\nSent: ${request}`);
}
