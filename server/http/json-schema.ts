import type { SchemaFieldDescription } from 'yup';

export interface JsonSchema {
  type: string | string[];
  properties?: Record<string, JsonSchema>;
  required?: string[];
  items?: JsonSchema;
  [keyword: string]: unknown;
}

/**
 * `shape` keeps only types, known keys and sizes. Ajv checks those first, because Yup is slow on
 * huge arrays and throws on a key named `constructor`. Yup then checks the rest and words it.
 */
type Detail = 'shape' | 'full';

const LIMIT_KEYWORDS: Record<string, Record<string, string>> = {
  string: { min: 'minLength', max: 'maxLength' },
  array: { min: 'minItems', max: 'maxItems' },
  number: { min: 'minimum', max: 'maximum' },
};

const SIZE_KEYWORDS = ['maxLength', 'maxItems'];

export function toJsonSchema(field: SchemaFieldDescription, detail: Detail): JsonSchema {
  if (!('tests' in field))
    throw new Error('The contract cannot describe a lazy schema or a reference.');

  const { type: declaredType, format, ...annotations } = field.meta ?? {};
  const isInteger = field.tests.some(({ name }) => name === 'integer');
  const type = declaredType ?? (isInteger ? 'integer' : field.type);
  const schema: JsonSchema = {
    ...annotations,
    type: field.nullable ? [type, 'null'].flat() : type,
  };

  for (const { name = '', params } of field.tests) {
    const keyword = LIMIT_KEYWORDS[field.type]?.[name];
    if (keyword && (detail === 'full' || SIZE_KEYWORDS.includes(keyword)))
      schema[keyword] = params?.[name];
  }

  if (detail === 'full' && format) schema.format = format;
  if (detail === 'full' && field.oneOf.length > 0) {
    schema.enum = field.nullable ? [...field.oneOf, null] : field.oneOf;
  }

  if ('innerType' in field && field.innerType && !Array.isArray(field.innerType)) {
    schema.items = toJsonSchema(field.innerType, detail);
  }

  if ('fields' in field) {
    const fields = Object.entries(field.fields);

    schema.properties = Object.fromEntries(
      fields.map(([name, each]) => [name, toJsonSchema(each, detail)]),
    );
    schema.additionalProperties = false;

    if (detail === 'full') {
      schema.required = fields
        .filter(([, each]) => 'optional' in each && !each.optional)
        .map(([name]) => name);
    }
  }

  return schema;
}

/** An object's schema, narrowed to the fields that `keeps` accepts. */
export function pickFields(schema: JsonSchema, keeps: (name: string) => boolean): JsonSchema {
  const properties = Object.entries(schema.properties ?? {}).filter(([name]) => keeps(name));

  return {
    ...schema,
    properties: Object.fromEntries(properties),
    ...(schema.required && { required: schema.required.filter(keeps) }),
  };
}
