import { sql } from 'kysely';

import { adminTwoStepApi } from '@contract/api/admin/twostep';

import { personIdOf } from '../../actor';
import { handle, implement } from '../../http/route';
import { forbidden, found } from '../../refusal';
import { changedCount } from '../../replies';
import { HAS_TWO_STEP } from '../session';
import { ownRoutes } from './own';
import { savePolicy, showPolicy } from './policy';
import { resetSecondStep } from './reset';

export { personalData } from './personal-data';
export { resetSecondStep };

const HAS_SSO = sql<boolean>`exists (select from sso_identities where person_id = people.id)`;

const adminRoutes = implement<typeof adminTwoStepApi>({
  showPolicy: handle(adminTwoStepApi.showPolicy, showPolicy),

  savePolicy: handle(adminTwoStepApi.savePolicy, async (tx, actor, { is_required }) => {
    await savePolicy(tx, actor, is_required);

    return showPolicy(tx);
  }),

  showPerson: handle(adminTwoStepApi.showPerson, async ({ db }, _, { id }) => ({
    data: await db
      .selectFrom('people')
      .select([HAS_TWO_STEP.as('has_two_step'), HAS_SSO.as('has_sso')])
      .where('id', '=', id)
      .executeTakeFirst()
      .then(found),
  })),

  reset: handle(adminTwoStepApi.reset, async (tx, actor, { id }) => {
    // One's own takes a code.
    if (id === personIdOf(actor)) throw forbidden('own_two_step');

    await resetSecondStep(tx, actor, id);

    return changedCount(1);
  }),
});

export const routes = [...ownRoutes, ...adminRoutes];
