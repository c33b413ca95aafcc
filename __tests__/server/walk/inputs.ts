import type { Endpoint } from '@contract/endpoint';
import { MAX_ID } from '@contract/fields';
import { type JsonSchema, toJsonSchema } from '@server/http/json-schema';

import { TODAY } from '../../support/server';
import { nameOf } from '../../support/server/endpoints';
import { RECORDS, type Scene, VALUES } from './samples';

const SAMPLES_FILE = '__tests__/server/walk/samples.ts';

const BY_FORMAT = {
  date: TODAY,
  'date-time': `${TODAY}T09:00:00-06:00`,
  email: 'alguien@example.test',
  uri: 'https://example.test/',
};

const schemas = new Map<Endpoint, JsonSchema>();

const schemaOf = (endpoint: Endpoint) =>
  schemas.get(endpoint) ??
  schemas.set(endpoint, toJsonSchema(endpoint.input.describe(), 'full')).get(endpoint);

export const isBackOffice = ({ path }: Endpoint) => path.startsWith('admin/');

export const fieldsOf = (endpoint: Endpoint) => Object.entries(schemaOf(endpoint).properties ?? {});

export const isOfType = (schema: JsonSchema, type: string) => [schema.type].flat().includes(type);

const holdsIds = (schema: JsonSchema) => (schema.items ?? schema).maximum === MAX_ID;

export const idFields = (endpoint: Endpoint) =>
  fieldsOf(endpoint)
    .filter(([, schema]) => holdsIds(schema))
    .map(([field]) => field);

/** The fields that name the person for whom a call is made. */
export const personFields = (endpoint: Endpoint) =>
  idFields(endpoint).filter(
    (field) =>
      ['user_id', 'userId', endpoint.claim].includes(field) ||
      endpoint.path.startsWith(`user/{${field}}`),
  );

function lookUp<Entry>(
  table: Record<string, Entry>,
  { path }: Endpoint,
  field: string,
): Entry | undefined {
  const [key] = Object.keys(table)
    .filter(
      (each) =>
        each === field || (each.endsWith(` ${field}`) && path.startsWith(each.split(' ')[0])),
    )
    .sort((one, other) => other.length - one.length);

  return table[key];
}

const theCaller = async ({ caller }: Scene) => caller.id;

/** What makes the record that an id field names. */
export function makerOf(endpoint: Endpoint, field: string) {
  const make = personFields(endpoint).includes(field)
    ? theCaller
    : lookUp(RECORDS, endpoint, field);

  if (!make) {
    throw new Error(
      `The walk cannot fill "${field}" of ${nameOf(endpoint)}. Add '${endpoint.path} ${field}' to RECORDS in ${SAMPLES_FILE}, with a function that makes such a record and returns its id.`,
    );
  }

  return make;
}

export const asFieldValue = (endpoint: Endpoint, field: string, id: number) =>
  isOfType(schemaOf(endpoint).properties[field], 'array') ? [id] : id;

function plainValue(schema: JsonSchema) {
  if (schema.enum) return schema.enum[0];
  if (schema.format) return BY_FORMAT[schema.format];
  if (isOfType(schema, 'string')) return 'Texto de prueba'.slice(0, schema.maxLength);
  if (isOfType(schema, 'boolean')) return true;
  if (isOfType(schema, 'array'))
    return Array.from({ length: schema.minItems ?? 0 }, () => plainValue(schema.items));
  if (isOfType(schema, 'object'))
    return Object.fromEntries(
      schema.required.map((field) => [field, plainValue(schema.properties[field])]),
    );

  return schema.minimum ?? 1;
}

/** An input that an admin's call succeeds with: each field that is required, holds an id or has a sample. */
export async function validInput(endpoint: Endpoint, scene: Scene) {
  const input: Record<string, unknown> = {};

  for (const [field, schema] of fieldsOf(endpoint)) {
    const sample = lookUp(VALUES, endpoint, field);

    if (holdsIds(schema))
      input[field] = asFieldValue(endpoint, field, await makerOf(endpoint, field)(scene));
    else if (sample) input[field] = await sample(scene);
    else if (schemaOf(endpoint).required.includes(field)) input[field] = plainValue(schema);
  }

  return input;
}

/** Without a call that succeeds, a refusal would prove nothing. */
export function requireSuccess(endpoint: Endpoint, { status, body }) {
  if (status === 200) return;

  throw new Error(
    `${nameOf(endpoint)} answered ${status} ${JSON.stringify(body)} to the walk's input. Give it what it needs in VALUES or RECORDS of ${SAMPLES_FILE}.`,
  );
}
