import { type Endpoint, HEADERS } from '@contract/endpoint';
import { type Flag, FLAGS } from '@contract/tenant';

import { solvedCaptcha } from '../../support/server';
import type { TestApp } from '../../support/server/app';
import { CALLER_NUMBER } from './account-samples';
import { asFieldValue, makerOf, validInput } from './inputs';
import { callerRoleOf, NEEDS_CAPTCHA } from './samples';

/** Every feature is on. These would let visitors in, make optional fields required or end comments. */
const LEFT_OFF: Flag[] = ['without_login', 'public_talents', 'required_comment', 'banking'];

export const WALK_FLAGS = FLAGS.filter((flag) => !LEFT_OFF.includes(flag));

export const withoutFlag = (flag: Flag) => ({ flags: WALK_FLAGS.filter((each) => each !== flag) });

/** Without these, a volunteer is refused before the rule under test is reached. */
export const COMPLETE_PROFILE = { birthday: '1990-03-19', mobile_number: '5512345678' };

/** A new tenant, its admin (or the one role that may), and an input with which they can call the endpoint. */
export async function stage(app: TestApp, endpoint: Endpoint) {
  const tenant = await app.tenant({ flags: WALK_FLAGS });
  const role = callerRoleOf(endpoint);
  const caller = await tenant.member(role, {
    employee_number: CALLER_NUMBER,
    ...(role !== 'admin' && COMPLETE_PROFILE),
  });
  const captcha = NEEDS_CAPTCHA.test(endpoint.path) ? await solvedCaptcha(tenant) : undefined;

  return {
    tenant,
    admin: Object.assign(caller.with({ [HEADERS.captcha]: captcha }), { id: caller.id }),
    input: await validInput(endpoint, { tenant, caller }),
  };
}

const foreignIds = new Map<unknown, number>();

/** A value for an id field that names a record of another tenant. Each kind of record is made once. */
export async function foreignValue(app: TestApp, endpoint: Endpoint, field: string) {
  const make = makerOf(endpoint, field);

  if (!foreignIds.has(make)) {
    const tenant = await app.tenant({ flags: WALK_FLAGS });
    foreignIds.set(make, await make({ tenant, caller: await tenant.person('admin') }));
  }

  return asFieldValue(endpoint, field, foreignIds.get(make));
}
