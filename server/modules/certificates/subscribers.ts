import { ApplicationStatus } from '@contract/rules/applications';

import { SYSTEM } from '../../actor';
import { isAnyPart } from '../../db/records';
import { idsOf } from '../../ids';
import { conflict } from '../../refusal';
import { activityChanged } from '../activities';
import { applicationsMoved } from '../applications';
import { hoursReviewed } from '../hours';
import { actorOf } from '../people';
import { issue, lockCandidates, revoke } from './records';

const { certified } = ApplicationStatus;

const followStatus = applicationsMoved.subscriber(async (tx, { cause, moves, byId }) => {
  const isDecision = cause === 'decided';
  const arrived = moves.filter(({ to }) => to === certified);

  // Only a manager takes a certificate away. Whoever withdraws has still finished their course.
  const corrected = moves.filter(
    ({ from, to }) => isDecision && from === certified && to !== certified,
  );
  if (arrived.length + corrected.length === 0) return;

  const actor = await actorOf(tx, byId);

  // And only a manager brings one back: finishing the course a second time does not.
  const due = (await lockCandidates(tx, idsOf(arrived))).filter(
    ({ state }) => state === null || (state === 'revoked' && isDecision),
  );

  const cancelled = due.filter(({ cancelled_at }) => cancelled_at !== null);
  if (isDecision && cancelled.length > 0) throw conflict('was_cancelled');

  await issue(tx, actor, due);
  await revoke(tx, actor, idsOf([...corrected, ...cancelled]));
});

const followHours = hoursReviewed.subscriber(async (tx, { verdict, entries }) => {
  if (verdict === 'rejected') return;

  const applications = await tx.db
    .selectFrom('applications')
    .select('id')
    .where(isAnyPart(entries))
    .execute();

  const outdated = (await lockCandidates(tx, idsOf(applications))).filter(
    ({ state, minutes, validated_minutes }) => state === 'valid' && minutes !== validated_minutes,
  );

  await issue(tx, SYSTEM, outdated);
});

/** A cancelled activity earns nothing. */
const followCancellation = activityChanged.subscriber(async (tx, { before, after, notice }) => {
  if (before.cancelled_at !== null || after.cancelled_at === null) return;

  const applications = await tx.db
    .selectFrom('applications')
    .select('id')
    .where('activity_id', '=', after.id)
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();

  await revoke(tx, await actorOf(tx, notice?.authorId ?? null), idsOf(applications));
});

export const subscribers = [followStatus, followHours, followCancellation];
