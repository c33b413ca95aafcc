import type { Endpoint } from '@contract/endpoint';
import { type Flag, FLAGS } from '@contract/tenant';

import type { TestApp } from '../../support/server/app';
import { validInput } from './inputs';

/** Every feature is on. These would let visitors in, or make optional fields required. */
const LEFT_OFF: Flag[] = ['without_login', 'required_comment'];

export const WALK_FLAGS = FLAGS.filter((flag) => !LEFT_OFF.includes(flag));

/** A new tenant, its admin, and an input with which that admin can call the endpoint. */
export async function stage(app: TestApp, endpoint: Endpoint) {
  const tenant = await app.tenant({ flags: WALK_FLAGS });
  const admin = await tenant.member('admin');

  return { tenant, admin, input: await validInput(endpoint, { tenant, caller: admin }) };
}
