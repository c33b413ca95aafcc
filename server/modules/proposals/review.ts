import type { Permission } from '@contract/permissions';
import { ActivityStatus, planProblems, PUBLIC_STATUSES } from '@contract/rules/activities';
import { isProposable, type ProposalState } from '@contract/rules/proposals';

import { type Actor, personIdOf } from '../../actor';
import { isAnyOf } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { domainEvent } from '../../events';
import { conflict } from '../../refusal';
import {
  type ActivityChange,
  loadActivity,
  lockManagedActivities,
  updateActivity,
} from '../activities';
import { audit } from '../audit';
import { OPEN_STATES, selectOpenProposals } from './queries';

export const proposalMoved = domainEvent<{
  id: number;
  activityId: number;
  state: ProposalState;
  byId: number | null;
}>();

/** Moves the open proposal of an activity, if it has one. The caller holds the activity's lock. */
async function move(
  tx: Tx,
  activityId: number,
  change: { state: ProposalState; note?: string },
  byId: number | null = null,
): Promise<void> {
  const moved = await tx.db
    .updateTable('proposals')
    .set(change)
    .where('activity_id', '=', activityId)
    .where('is_latest', '=', true)
    .where(isAnyOf('state', OPEN_STATES))
    .returning('id')
    .executeTakeFirst();

  if (moved) await proposalMoved.emit(tx, { id: moved.id, activityId, state: change.state, byId });
}

async function lockAndAskIfSubmitted(tx: Tx, actor: Actor, permission: Permission, id: number) {
  await lockManagedActivities(tx, actor, permission, [id]);

  const open = await selectOpenProposals(tx, actor)
    .where('activity_id', '=', id)
    .executeTakeFirst();

  return open?.state === 'submitted';
}

async function lockSubmitted(tx: Tx, actor: Actor, permission: Permission, id: number) {
  if (!(await lockAndAskIfSubmitted(tx, actor, permission, id)))
    throw conflict('proposal_not_submitted');
}

export async function submitProposal(tx: Tx, actor: Actor, { id }: { id: number }) {
  if (await lockAndAskIfSubmitted(tx, actor, 'activities.manage', id)) return 0;

  const activity = await loadActivity(tx, actor, id);
  if (!isProposable(activity)) throw conflict('not_proposable');

  if (Object.keys(planProblems({ ...activity, status: ActivityStatus.open })).length > 0)
    throw conflict('activity_incomplete', { title: activity.title });

  await tx.db
    .updateTable('proposals')
    .set({ is_latest: false })
    .where('activity_id', '=', id)
    .execute();

  const proposal = await tx.db
    .insertInto('proposals')
    .values({ activity_id: id, state: 'submitted', submitted_at: tx.now })
    .returning('id')
    .executeTakeFirstOrThrow();

  await audit(tx, actor, [{ kind: 'proposal.submitted', subjectId: id }]);
  await proposalMoved.emit(tx, {
    id: proposal.id,
    activityId: id,
    state: 'submitted',
    byId: personIdOf(actor),
  });

  return 1;
}

export async function withdrawProposal(tx: Tx, actor: Actor, { id }: { id: number }) {
  await lockSubmitted(tx, actor, 'activities.manage', id);
  await move(tx, id, { state: 'withdrawn' });
  await audit(tx, actor, [{ kind: 'proposal.withdrawn', subjectId: id }]);
}

export async function returnProposal(
  tx: Tx,
  actor: Actor,
  { id, note }: { id: number; note: string },
) {
  await lockSubmitted(tx, actor, 'proposals.review', id);
  await move(tx, id, { state: 'returned', note }, personIdOf(actor));
  await audit(tx, actor, [{ kind: 'proposal.returned', subjectId: id }]);
}

export async function publishProposal(tx: Tx, actor: Actor, { id }: { id: number }) {
  await lockSubmitted(tx, actor, 'proposals.review', id);
  await updateActivity(tx, actor, { id, status: ActivityStatus.open });
  await audit(tx, actor, [{ kind: 'proposal.published', subjectId: id }]);
}

/** A proposal ends when its activity stops being a draft, whichever command does that. */
export async function followActivity(tx: Tx, { before, after }: ActivityChange): Promise<void> {
  if (before.status !== ActivityStatus.draft || after.status === ActivityStatus.draft) return;

  await move(tx, after.id, {
    state: PUBLIC_STATUSES.includes(after.status) ? 'published' : 'withdrawn',
  });
}
