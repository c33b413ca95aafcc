import {
  carriesBody,
  type Endpoint,
  FILE_TYPES,
  pathParameters,
  WEB_CLIENT,
} from '@contract/endpoint';

import { type JsonSchema, pickFields, toJsonSchema } from './json-schema';
import type { Download } from './route';
import { SESSION_COOKIE } from './session-cookie';

const json = (schema: object) => ({ 'application/json': { schema } });

const header = (name: string, type: string, description: string) => ({
  name,
  in: 'header',
  description,
  schema: { type },
});

const COMPONENTS = {
  securitySchemes: {
    token: {
      type: 'oauth2',
      description: `Ask as the client "${WEB_CLIENT.client_id}". The token identifies nobody.`,
      flows: { clientCredentials: { tokenUrl: '/oauth/token', scopes: {} } },
    },
    session: { type: 'apiKey', in: 'cookie', name: SESSION_COOKIE },
    key: { type: 'http', scheme: 'bearer', description: 'An API key, made in the back office.' },
  },
  parameters: {
    entity: header('Entity-Id', 'integer', 'The tenant. Without it, the host name decides.'),
    user: header('User-Id', 'integer', 'If sent, it must be the signed-in person.'),
    language: header('lang', 'string', 'The language of messages: es, en, br or fr.'),
    retry: header('Idempotency-Key', 'string', 'Makes a retry within 24 hours harmless.'),
  },
  responses: {
    refusal: {
      description: 'The call was declined, and nothing changed.',
      content: json({
        type: 'object',
        required: ['message', 'code', 'errors'],
        properties: {
          message: { type: 'string' },
          code: { type: 'string' },
          errors: {
            type: 'object',
            additionalProperties: { type: 'array', items: { type: 'string' } },
          },
        },
      }),
    },
  },
};

const REFUSAL = { $ref: '#/components/responses/refusal' };

function parametersOf(schema: JsonSchema, place: 'path' | 'query') {
  return Object.entries(schema.properties ?? {}).map(([name, field]) => ({
    name,
    in: place,
    required: schema.required?.includes(name),
    schema: field,
  }));
}

function successOf({ produces, output }: Endpoint) {
  if (!produces)
    return { description: 'Done.', content: json(toJsonSchema(output.describe(), 'full')) };

  return {
    description: 'A file to save.',
    headers: { 'Content-Disposition': { description: 'Its name.', schema: { type: 'string' } } },
    content: Object.fromEntries(produces.map((kind) => [FILE_TYPES[kind], {}])),
  };
}

function operationOf(endpoint: Endpoint, keyScopes: string[]) {
  const input = toJsonSchema(endpoint.input.describe(), 'full');
  const inPath = (name: string) => pathParameters(endpoint.path).includes(name);
  const rest = pickFields(input, (name) => !inPath(name));
  const headers = ['entity', 'user', 'language', ...(endpoint.method === 'GET' ? [] : ['retry'])];

  return {
    summary: endpoint.summary,
    'x-permission': endpoint.access,
    security: [
      endpoint.access === 'anyone' ? { token: [] } : { token: [], session: [] },
      ...keyScopes.map((scope) => ({ key: [scope] })),
    ],
    parameters: [
      ...parametersOf(pickFields(input, inPath), 'path'),
      ...(carriesBody(endpoint) ? [] : parametersOf(rest, 'query')),
      ...headers.map((name) => ({ $ref: `#/components/parameters/${name}` })),
    ],
    ...(carriesBody(endpoint) && {
      requestBody: {
        content: endpoint.upload ? { 'multipart/form-data': { schema: rest } } : json(rest),
      },
    }),
    responses: {
      200: successOf(endpoint),
      '4XX': REFUSAL,
    },
  };
}

function downloadOperationOf({ path, summary, types, output }: Download) {
  const body = output ? { schema: toJsonSchema(output.describe(), 'full') } : {};
  const content = Object.fromEntries(types.map((type) => [type, body]));

  return {
    summary,
    // It takes no token. Where the file is private, the cookie decides.
    security: [{}, { session: [] }],
    parameters: pathParameters(path).map((name) => ({
      name,
      in: 'path',
      required: true,
      schema: { type: 'string' },
    })),
    responses: {
      200: { description: 'The file.', content },
      206: { description: 'The range that was asked for, where it serves ranges.', content },
      '4XX': REFUSAL,
    },
  };
}

export function openApiDocument(
  { endpoints, downloads }: { endpoints: Endpoint[]; downloads: Download[] },
  version: string,
  keyScopesOf: (endpoint: Endpoint) => string[],
) {
  const paths: Record<string, object> = {};

  for (const endpoint of endpoints) {
    const path = `/api/${endpoint.path}`;
    paths[path] = {
      ...paths[path],
      [endpoint.method.toLowerCase()]: operationOf(endpoint, keyScopesOf(endpoint)),
    };
  }

  for (const download of downloads)
    paths[`/api/${download.path}`] = { get: downloadOperationOf(download) };

  return { openapi: '3.1.0', info: { title: 'Tequio', version }, paths, components: COMPONENTS };
}
