import { adminSetupApi, type SetupStep } from '@contract/api/admin/setup';
import { ActivityStatus } from '@contract/rules/activities';

import { isAmong } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { handle, implement } from '../../http/route';
import { withData } from '../../replies';
import { wordsFor } from '../../words';
import { isAdmin } from '../people';
import { FIRST_COLOR, FIRST_LOGO_TYPE } from './defaults';

/** Read from the data itself, so a step is done however it was done. */
async function readSteps({ db, tenant }: Tx): Promise<Record<SetupStep, boolean>> {
  const firstName = wordsFor(`es-${tenant.country}`, 'setup')('admin.name');

  const facts = await db
    .selectFrom('tenants')
    .where('id', '=', tenant.id)
    .select(({ exists, selectFrom }) => [
      'logo_type',
      exists(selectFrom('privacy_notices').select('version')).as('notice'),
      exists(selectFrom('causes').select('causes.id')).as('causes'),
      exists(selectFrom('people').select('people.id').offset(1)).as('people'),
      exists(
        selectFrom('people').select('people.id').where(isAdmin).where('name', '=', firstName),
      ).as('isUnnamed'),
      exists(
        selectFrom('activities')
          .select('activities.id')
          .where('status', '!=', ActivityStatus.draft),
      ).as('activity'),
      exists(
        selectFrom('mails')
          .select('mails.id')
          .where(isAmong('kind', ['invitation'])),
      ).as('invited'),
      // People also come in by a printed code or single sign-on, and old mail is deleted.
      exists(selectFrom('applications').select('applications.id')).as('applied'),
    ])
    .executeTakeFirstOrThrow();

  return {
    logo: facts.logo_type !== FIRST_LOGO_TYPE,
    color: tenant.brand_color !== FIRST_COLOR,
    name: !facts.isUnnamed,
    privacy: Boolean(facts.notice),
    causes: Boolean(facts.causes),
    people: Boolean(facts.people),
    activity: Boolean(facts.activity),
    invitations: Boolean(facts.invited || facts.applied),
  };
}

export const routes = implement<typeof adminSetupApi>({
  steps: handle(adminSetupApi.steps, withData(readSteps)),
});
