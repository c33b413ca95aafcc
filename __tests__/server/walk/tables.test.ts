import { isSwitchedOn } from '@contract/permissions';
import { FLAGS } from '@contract/tenant';
import { ROUTES } from '@server/app';

import { ENDPOINTS, nameOf } from '../../support/server/endpoints';
import { fieldsOf, isOfType } from './inputs';
import { FLAGGED_PATHS, OPEN_TO_VISITORS } from './samples';
import { withoutFlag } from './stage';

test('the server mounts each endpoint of the contract once, and no other', () => {
  expect(ROUTES.map(({ endpoint }) => nameOf(endpoint)).sort()).toEqual(
    ENDPOINTS.map(nameOf).sort(),
  );
});

test('only the endpoints listed in OPEN_TO_VISITORS are open to anyone', () => {
  const open = ENDPOINTS.filter(({ access }) => access === 'anyone');

  expect(open.map(nameOf).sort()).toEqual(OPEN_TO_VISITORS.toSorted());
});

test('FLAGGED_PATHS lists every endpoint that a flag switches off', () => {
  const unlisted = FLAGS.flatMap((flag) =>
    ENDPOINTS.filter(
      (endpoint) =>
        endpoint.flag === flag ||
        (endpoint.access !== 'anyone' && !isSwitchedOn(withoutFlag(flag), endpoint.access)),
    )
      .filter(({ path }) => !FLAGGED_PATHS[flag]?.test(path))
      .map((endpoint) => `${flag}: ${nameOf(endpoint)}`),
  );

  expect(unlisted).toEqual([]);
});

function unboundedIn(schema, field: string): string[] {
  const isUnbounded =
    !schema.enum &&
    ((isOfType(schema, 'string') && !schema.maxLength) ||
      (isOfType(schema, 'array') && !schema.maxItems) ||
      (['number', 'integer'].includes([schema.type].flat()[0]) && schema.maximum === undefined));

  return [
    ...(isUnbounded ? [field] : []),
    ...(schema.items ? unboundedIn(schema.items, `${field}[]`) : []),
    ...Object.entries(schema.properties ?? {}).flatMap(([name, inner]) =>
      unboundedIn(inner, `${field}.${name}`),
    ),
  ];
}

test('every field of every endpoint states a limit', () => {
  const unbounded = ENDPOINTS.flatMap((endpoint) =>
    fieldsOf(endpoint)
      // An upload states its own, in bytes.
      .filter(([field]) => field !== endpoint.upload?.field)
      .flatMap(([field, schema]) => unboundedIn(schema, `${nameOf(endpoint)} ${field}`)),
  );

  expect(unbounded).toEqual([]);
});
