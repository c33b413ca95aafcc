// Each endpoint is staged once, since making records costs far more than any call does.

import { useApp } from '../../support/server';
import { endpointsWhere } from '../../support/server/endpoints';
import { ACCESS_CHECKS } from './checks/access';
import { GATE_CHECKS } from './checks/gates';
import { GENERATED_CHECKS, reach } from './checks/generated';
import { INPUT_CHECKS } from './checks/input';
import { SUCCESS_CHECK } from './checks/success';
import { UPLOAD_CHECKS } from './checks/uploads';
import { TIMEOUT_MS } from './rounds';
import { useStops } from './stop';

const stopAt = useStops(useApp());

/** Those before `SUCCESS_CHECK` must leave the staged records as they found them. */
const CHECKS = [
  ...ACCESS_CHECKS,
  ...GATE_CHECKS,
  ...INPUT_CHECKS,
  ...UPLOAD_CHECKS,
  SUCCESS_CHECK,
  ...GENERATED_CHECKS,
];

describe.each(endpointsWhere())('%s', (_, endpoint) => {
  let stop;

  beforeAll(async () => {
    stop = await stopAt(endpoint);
  });

  for (const { name, appliesTo = () => true, run } of CHECKS) {
    if (appliesTo(endpoint)) test(name, () => run(stop), TIMEOUT_MS);
  }
});

test('the generated valid requests got through to the handlers and their records', () => {
  expect(reach.succeeded / reach.sent).toBeGreaterThan(0.6);
  expect(reach.notFound / reach.sent).toBeLessThan(0.1);
  expect(reach.acceptedFields.size / reach.fields.size).toBeGreaterThan(0.6);
});
