import { test } from '../support/e2e/fixtures';
import { ITINERARY } from '../support/e2e/itinerary';
import { sweep } from '../support/e2e/sweep';

test.describe.configure({ mode: 'parallel' });

for (const { who, as, routes, addresses } of ITINERARY) {
  test(`every route and tab of ${who} is accessible, worded, free of errors and fits 320 px`, async ({
    open,
    expectError,
  }) => {
    test.slow();

    // Two pages check their mailed link on arrival, and are given a stale one.
    if (!as) {
      expectError(/api\/authentication/);
      expectError(/api\/reminder\/seat/);
    }

    await sweep(await open('/', { as }), routes, await addresses?.());
  });
}
