import { changeSettings } from '@server/modules/tenant';

import { nameOf } from '../../../support/server/endpoints';
import { isBackOffice, personFields, requireSuccess, validInput } from '../inputs';
import {
  callerRoleOf,
  FLAGGED_PATHS,
  OPEN_TO_INCOMPLETE_PROFILES,
  OPEN_TO_VISITORS,
} from '../samples';
import { stage, WALK_FLAGS, withoutFlag } from '../stage';
import type { Check } from '../stop';

const flagCheck = ([flag, paths]): Check => ({
  name: `refuses even an admin without ${flag}`,
  appliesTo: ({ path }) => paths.test(path),
  async run({ tenant, admin, input, call }) {
    await tenant.transact((tx) => changeSettings(tx, withoutFlag(flag)));
    const { outcome } = await call(admin, input);
    await tenant.transact((tx) => changeSettings(tx, { flags: WALK_FLAGS }));

    expect(outcome).toBe('403 feature_off');
  },
});

const incompleteProfileCheck: Check = {
  name: 'serves a volunteer whose profile is incomplete only if it helps to complete it',
  appliesTo: (endpoint) => !isBackOffice(endpoint) && !OPEN_TO_VISITORS.includes(nameOf(endpoint)),
  async run(stop) {
    const { app, endpoint, call } = stop;
    const isOpen = OPEN_TO_INCOMPLETE_PROFILES.test(endpoint.path);

    // A call that goes through would spend the stage.
    const { tenant, input } = isOpen ? await stage(app, endpoint) : stop;
    const volunteer = await tenant.member(callerRoleOf(endpoint).replace('admin', 'user'));
    const own = Object.fromEntries(personFields(endpoint).map((field) => [field, volunteer.id]));

    const ownRecords =
      endpoint.access === 'privacy.exercise' &&
      (await validInput(endpoint, { tenant, caller: volunteer }));

    const reply = await call(volunteer, { ...input, ...own, ...ownRecords });

    if (isOpen) requireSuccess(endpoint, reply);
    else expect(reply.outcome).toBe('403 profile_incomplete');
  },
};

export const GATE_CHECKS = [
  ...Object.entries(FLAGGED_PATHS).map(flagCheck),
  incompleteProfileCheck,
];
