import { carriesBody, type Endpoint, pathParameters } from '@contract/endpoint';

import { fieldsOf, isOfType } from './inputs';

/** Values that no field of this schema can take. */
function badValues(schema, inBody: boolean): unknown[] {
  return [
    'a\0b',
    ...(inBody ? [{ constructor: 1 }, [[[]]], 'a\ud800b'] : []),
    ...(isOfType(schema, 'string') ? [] : ['palabra']),
    ...(schema.maximum === undefined ? [] : [inBody ? 1e30 : '9'.repeat(30), schema.maximum + 1]),
    ...(schema.minimum === undefined ? [] : [schema.minimum - 1]),
    ...(isOfType(schema, 'integer') ? [1.5] : []),
    ...(schema.enum || schema.format ? ['2026-02-30'] : []),
    ...(schema.maxLength ? ['x'.repeat(schema.maxLength + 1)] : []),
    ...(schema.maxItems ? [Array(schema.maxItems + 1).fill(1)] : []),
  ];
}

/** Each of an endpoint's fields with each value that it cannot take. */
export function badFieldsOf(endpoint: Endpoint) {
  return [...fieldsOf(endpoint), ['constructor', { type: 'string' }]].flatMap(([field, schema]) => {
    const inBody = carriesBody(endpoint) && !pathParameters(endpoint.path).includes(field);

    return badValues(schema, inBody).map((value) => ({ field, value }));
  });
}

/** An input with one value replaced. What a form cannot carry goes as JSON, without the file. */
export function spoil(endpoint: Endpoint, input, field: string, value: unknown) {
  const fitsForm = typeof value !== 'object' && String(value).isWellFormed() && !(field in {});

  return {
    ...input,
    ...(endpoint.upload && !fitsForm && { [endpoint.upload.field]: undefined }),
    [field]: value,
  };
}
