import fc from 'fast-check';

import { object } from '@contract/fields';
import { toJsonSchema } from '@server/http/json-schema';

import { edgesOf } from './edges';
import { isOfType } from './inputs';

const SHORT_LIST = 3;

/** Any JSON at all. */
export const junk = fc.oneof(
  fc.constantFrom(null, true, 0, -1, 1e308, '', [], {}, [null], [{}], 'a\0b', '\ud800'),
  fc.constantFrom(...edgesOf({ type: 'string', maxLength: 300 })),
  fc.jsonValue({ maxDepth: 2 }),
);

function anyOf(schema) {
  const { minimum: min, maximum: max, maxLength = 100 } = schema;

  if (schema.enum || schema.format) return [];
  if (isOfType(schema, 'integer')) return [fc.integer({ min, max })];
  if (isOfType(schema, 'number')) return [fc.double({ min, max, noNaN: true })];
  if (isOfType(schema, 'string'))
    return [fc.string({ unit: 'grapheme', maxLength: Math.min(maxLength, 20) })];

  return [];
}

function leafOf(shape, schema) {
  // Inside an object, for the rules that look at a field's neighbours.
  const holder = object({ value: shape });
  const accepts = (value) => holder.isValidSync({ value }, { disableStackTrace: true });

  const edges = edgesOf(schema);
  const fitting = edges.filter(accepts);
  const edge = fc.constantFrom(...(fitting.length > 0 ? fitting : edges));

  return fc
    .tuple(fc.oneof(edge, edge, ...anyOf(schema)), edge)
    .map(([value, fallback]) => (accepts(value) ? value : fallback));
}

function listOf(item, { minItems = 0, maxItems }) {
  const short = fc.array(item, { minLength: minItems, maxLength: Math.max(minItems, SHORT_LIST) });
  const full = item.map((value) => Array(Math.min(maxItems, 200)).fill(value));

  return fc.oneof(short, short, short, short, full);
}

const leaves = new WeakMap();

/**
 * Values for one of the contract's schemas. Each part suits its own schema, unless `isWild`: then any
 * part, at any depth, may be junk or missing.
 */
export function valuesOf(shape, { isWild = false } = {}): fc.Arbitrary<unknown> {
  const schema = toJsonSchema(shape.describe(), 'full');
  const inner = (each) => valuesOf(each, { isWild });
  let fitting;

  if (shape.fields) {
    const fields = Object.entries(shape.fields)
      // A part with no id is a new one, and a made-up id would name nothing.
      .filter(([name]) => isWild || name !== 'id' || schema.required.includes(name))
      .map(([name, each]) => [name, inner(each)]);

    fitting = fc.record(Object.fromEntries(fields), {
      requiredKeys: isWild ? [] : schema.required,
      noNullPrototype: true,
    });
  } else if (shape.innerType) {
    fitting = listOf(inner(shape.innerType), schema);
  } else {
    fitting = leaves.get(shape) ?? leaves.set(shape, leafOf(shape, schema)).get(shape);
  }

  return isWild ? fc.oneof(fitting, fitting, junk) : fitting;
}

/** How to change a sample file: another name, and perhaps a stretch of it overwritten or its end cut off. */
export const fileChanges = fc.record({
  name: fc.constantFrom(...edgesOf({ type: 'string', maxLength: 300 })),
  harm: fc.constantFrom('none', 'none', 'overwrite', 'cut'),
  at: fc.nat(99),
  noise: fc.uint8Array({ minLength: 1, maxLength: 8 }),
});

export function changeFile(sample: Blob, { name, harm, at, noise }) {
  const place = Math.floor((sample.size * at) / 100);
  const extension = /\.\w+$/.exec(sample.name ?? '')?.[0] ?? '.png';

  const parts = {
    none: [sample],
    overwrite: [sample.slice(0, place), noise, sample.slice(place + noise.length)],
    cut: [sample.slice(0, place)],
  };

  return new File(parts[harm], `${name}${extension}`);
}

/** What an HTTP header can carry. */
export const headerValues = fc.oneof(
  fc.constantFrom('en', 'fr', 'br', 'es-AR', 'constructor', '0', '1e3', 'e30=', 'x'.repeat(300)),
  fc.string(),
);

export const languages = fc.constantFrom(undefined, 'es', 'en', 'br', 'fr');
