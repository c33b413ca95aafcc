import type { SessionUser } from '@contract/api/session-user';
import { mustCompleteProfile } from '@contract/rules/forced-profile';
import { hasFlag } from '@contract/tenant';

import type { Tx } from '../../db/tx';

export async function loadSessionUser(
  { db, tenant, today }: Tx,
  personId: number,
): Promise<SessionUser> {
  const person = await db
    .selectFrom('people')
    .select([
      'id',
      'name',
      'surname',
      'email',
      'employee_number',
      'role',
      'api_tour',
      'policy_accepted_at',
      'premium_until',
      'birthday',
      'phone_number',
      'mobile_number',
    ])
    .where('id', '=', personId)
    .executeTakeFirstOrThrow();

  const holdsPremium = hasFlag(tenant, 'premium') && (person.premium_until ?? '') >= today;

  return {
    ...person,
    role_name: person.role === 'user' && holdsPremium ? 'user-read-only' : person.role,
    policy_accept: person.policy_accepted_at !== null,
    url: null,
    talent: { image: null, title: '', short_description: '' },
    addresses: [],
    must_complete_profile: mustCompleteProfile(tenant, person),
    missing_profile_fields: [],
  };
}
