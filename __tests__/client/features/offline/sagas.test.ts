import { VERSION_CHECK_MS, watchVersion } from '@/features/offline/sagas';

import { planOf, replay } from '../../../support/client/plan';

test.each([
  { checks: 2, isOutdated: false },
  { checks: 3, isOutdated: true },
])(
  'an open tab offers a new version once its build is gone: %j',
  async ({ checks, isOutdated }) => {
    const answers = [false, false, true];
    const plan = planOf([watchVersion], { isBuildGone: () => answers.shift() });
    const { state } = await replay(plan, checks * VERSION_CHECK_MS + 1000);

    expect(state.device.isOutdated).toBe(isOutdated);
  },
);
