import { sql } from 'kysely';

import { can, type Permission, ROLES } from '@contract/permissions';
import { ACCEPTED_STATUSES, isAccepted } from '@contract/rules/applications';
import { CONTRACT_KINDS, type NotificationKind } from '@contract/rules/notifications';

import { isAnyOf } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { idsOf } from '../../ids';
import { activityChanged } from '../activities';
import { commitmentChanged, contractDeleted, contractMoved } from '../agreements';
import { applicationsMoved } from '../applications';
import { selectRepresentatives, suspensionChanged } from '../organizations';
import { proposalMoved } from '../proposals';
import { type Draft, notify, takeBack } from './notify';

async function holdersOf({ db, tenant }: Tx, permission: Permission): Promise<number[]> {
  const roles = ROLES.filter((role) => can(tenant, role, permission));

  return idsOf(await db.selectFrom('people').select('id').where(isAnyOf('role', roles)).execute());
}

/** Those of a suspended organization hear nothing of its activities. */
async function representativesOf({ db }: Tx, activityId: number): Promise<number[]> {
  return idsOf(
    await db
      .selectFrom('activities')
      .innerJoin('organizations', 'organizations.id', 'activities.organization_id')
      .innerJoin('organization_representatives as link', 'link.organization_id', 'organizations.id')
      .select('link.person_id as id')
      .where('activities.id', '=', activityId)
      .where('suspension_reason', 'is', null)
      .execute(),
  );
}

/** Tells each person once, and nobody of what they did themselves. */
function tell(tx: Tx, personIds: number[], draft: Omit<Draft, 'person_id'>): Promise<void> {
  return notify(
    tx,
    [...new Set(personIds)]
      .filter((id) => id !== draft.actor_id)
      .map((id) => ({ ...draft, person_id: id })),
  );
}

async function askForContracts(tx: Tx, column: 'applications.id' | 'activity_id', ids: number[]) {
  if (ids.length === 0) return;

  const due = await tx.db
    .selectFrom('applications')
    .innerJoin('activities', 'activities.id', 'applications.activity_id')
    .select(['applications.id as subject_id', 'person_id', 'activity_id'])
    .where(isAnyOf(column, ids))
    .where(isAnyOf('applications.status', ACCEPTED_STATUSES))
    .where('requires_contract', '=', true)
    .where(
      sql<boolean>`not exists (
      select from contracts where application_id = applications.id and state <> 'generated')`,
    )
    .execute();

  await notify(
    tx,
    due.map((seat) => ({ ...seat, kind: 'contractDue' })),
  );
}

const CONTRACT_NEWS = {
  uploaded: 'contractUploaded',
  approved: 'contractApproved',
  rejected: 'contractRejected',
} satisfies Record<string, NotificationKind>;

export const organizationSubscribers = [
  suspensionChanged.subscriber(async (tx, { id, isSuspended }) =>
    tell(tx, idsOf(await selectRepresentatives(tx, id).execute()), {
      kind: isSuspended ? 'organizationSuspended' : 'organizationReinstated',
    }),
  ),

  proposalMoved.subscriber(async (tx, { id, activityId, state, byId }) => {
    const about = { activity_id: activityId, subject_id: id, actor_id: byId };

    if (state === 'submitted') {
      await tell(tx, await holdersOf(tx, 'proposals.review'), {
        ...about,
        kind: 'proposalSubmitted',
      });
    } else if (state !== 'withdrawn') {
      await tell(tx, await representativesOf(tx, activityId), {
        ...about,
        kind: state === 'published' ? 'proposalPublished' : 'proposalReturned',
      });
    }
  }),

  applicationsMoved.subscriber((tx, { moves }) =>
    askForContracts(
      tx,
      'applications.id',
      idsOf(moves.filter(({ from, to }) => isAccepted(to) && !isAccepted(from))),
    ),
  ),

  activityChanged.subscriber(async (tx, { before, after }) => {
    if (after.requires_contract && !before.requires_contract)
      await askForContracts(tx, 'activity_id', [after.id]);
  }),

  // Hours and tasks are set one after another, and are one piece of news until it is read.
  commitmentChanged.subscriber(async (tx, { id, volunteerId, activityId, byId }) => {
    const unread = await tx.db
      .selectFrom('notifications')
      .select('id')
      .where('person_id', '=', volunteerId)
      .where('activity_id', '=', activityId)
      .where('kind', '=', 'commitmentChanged')
      .where('read_at', 'is', null)
      .executeTakeFirst();
    if (unread) return;

    await tell(tx, [volunteerId], {
      kind: 'commitmentChanged',
      activity_id: activityId,
      subject_id: id,
      actor_id: byId,
    });
  }),

  contractMoved.subscriber(async (tx, { id, state, volunteerId, activityId, byId }) => {
    const reviewers = state === 'uploaded' ? await holdersOf(tx, 'contracts.review') : [];

    await tell(tx, [volunteerId, ...(await representativesOf(tx, activityId)), ...reviewers], {
      kind: CONTRACT_NEWS[state],
      activity_id: activityId,
      subject_id: id,
      actor_id: byId,
    });
  }),

  contractDeleted.subscriber((tx, { id, activityId }) =>
    takeBack(
      tx,
      sql`activity_id = ${activityId} and subject_id = ${id} and kind = any(${CONTRACT_KINDS})`,
    ),
  ),
];
