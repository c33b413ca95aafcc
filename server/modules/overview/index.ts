import { adminOverviewApi } from '@contract/api/admin/overview';
import type { Permission } from '@contract/permissions';
import { ActivityStatus } from '@contract/rules/activities';

import { type Actor, scopeFor } from '../../actor';
import { countRows } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { handle, implement } from '../../http/route';
import { withData } from '../../replies';
import { awaitsDecision, inScope } from '../activities';
import { selectAwaitingReview } from '../agreements';
import { isUrgent, selectManagedApplications } from '../applications';
import { selectManagedEntries } from '../hours';
import { selectTroubledMail } from '../mail';
import { selectManagedCases } from '../moderation';
import { selectOpenRequests } from '../privacy';
import { selectOpenProposals } from '../proposals';
import { selectWaitingExperiences } from '../surveys';

async function countWaiting(tx: Tx, actor: Actor) {
  const may = (permission: Permission) => scopeFor(tx.tenant, actor, permission) !== null;

  const applications = selectManagedApplications(tx, actor);
  const hours = selectManagedEntries(tx, actor).where('state', '=', 'pending');

  const registrations = tx.db.selectFrom('registrations').where('state', '=', 'pending');
  const proposals = selectOpenProposals(tx, actor).where('state', '=', 'submitted');

  const drafts = tx.db
    .selectFrom('activities')
    .where('status', '=', ActivityStatus.draft)
    .where(inScope(tx, actor, 'activities.manage', 'activities.id'));

  return {
    applications: await countRows(applications.where(awaitsDecision)),
    urgent: await countRows(applications.where(isUrgent(tx))),
    hours: may('hours.review') ? await countRows(hours) : null,
    registrations: may('people.manage') ? await countRows(registrations) : null,
    organizations: may('organizations.manage')
      ? await countRows(registrations.where('kind', '=', 'representative'))
      : null,
    proposals: may('proposals.review') ? await countRows(proposals) : null,
    contracts: may('contracts.review') ? await countRows(selectAwaitingReview(tx)) : null,
    plans: may('plans.manage')
      ? await countRows(tx.db.selectFrom('plans').where('state', '=', 'requested'))
      : null,
    mail: may('mail.manage') ? await countRows(selectTroubledMail(tx)) : null,
    privacy: may('privacy.manage') ? await countRows(selectOpenRequests(tx)) : null,
    experiences: await countRows(selectWaitingExperiences(tx, actor)),
    reports: await countRows(selectManagedCases(tx, actor).where('state', '=', 'open')),
    drafts: await countRows(drafts),
  };
}

export const routes = implement<typeof adminOverviewApi>({
  waiting: handle(adminOverviewApi.waiting, withData(countWaiting)),
});
