import type { adminHoursApi } from '@contract/api/admin/hours';
import type { InputOf } from '@contract/endpoint';
import { type HoursState, toMinutes } from '@contract/rules/hours';

import { type Actor, personIdOf } from '../../actor';
import { isAnyOf } from '../../db/lists';
import { lockPerson } from '../../db/locks';
import type { HoursSource } from '../../db/tables/hours';
import type { Tx } from '../../db/tx';
import { idsOf } from '../../ids';
import { conflict, forbidden, found, refuseProblems } from '../../refusal';
import { requireManaged } from '../activities';
import { audit } from '../audit';
import { hoursReviewed } from './events';
import { selectEntries } from './queries';
import { lockEntries, nextRevision, type Recorded, workProblems } from './record';

async function lockReviewableEntries(tx: Tx, actor: Actor, ids: number[]) {
  const entries = await lockEntries(tx, ids);
  await requireManaged(
    tx,
    actor,
    'hours.review',
    entries.map(({ activity_id }) => activity_id),
  );

  if (entries.some(({ person_id }) => person_id === personIdOf(actor)))
    throw forbidden('own_hours');

  return entries;
}

type Decided = Exclude<HoursState, 'pending'>;

/** Changes the state of entries whose locks the caller holds. */
export async function setVerdict(
  { db }: Tx,
  entries: Recorded[],
  verdict: { state: Decided; reason?: string; validator_id?: number | null; source?: HoursSource },
): Promise<void> {
  const { reason = null, validator_id = null } = verdict;
  if (entries.length === 0) return;

  await db
    .updateTable('hour_entries')
    .set({ ...nextRevision, ...verdict, reason, validator_id })
    .where(isAnyOf('id', idsOf(entries)))
    .execute();
}

/** Puts a verdict on the record, and tells the modules that listen. */
export async function announceVerdict(
  tx: Tx,
  actor: Actor,
  verdict: Decided,
  entries: Recorded[],
): Promise<void> {
  if (entries.length === 0) return;

  await audit(
    tx,
    actor,
    entries.map(({ id, minutes }) => ({
      kind: `hours.${verdict}`,
      subjectId: id,
      details: { minutes },
    })),
  );
  await hoursReviewed.emit(tx, { verdict, entries });
}

interface Verdict {
  ids: number[];
  from: 'pending' | 'validated';
  to: Decided;
  reason?: string;
  seen?: { id: number; revision: number }[];
}

/** Moves entries between two states. Those already there are left alone, so a retry is harmless. */
async function review(
  tx: Tx,
  actor: Actor,
  { ids, from, to, reason, seen = [] }: Verdict,
): Promise<number> {
  const entries = (await lockReviewableEntries(tx, actor, ids)).filter(({ state }) => state !== to);

  for (const entry of entries) {
    if (entry.state !== from) throw conflict(`hours_not_${from}`);
    if (to === 'validated' && entry.bar) throw conflict(entry.bar);
    if (seen.some(({ id, revision }) => id === entry.id && revision !== entry.revision))
      throw conflict('hours_changed');
  }

  await setVerdict(tx, entries, {
    state: to,
    reason,
    validator_id: to === 'validated' ? personIdOf(actor) : null,
  });
  await announceVerdict(tx, actor, to, entries);

  return entries.length;
}

type Api = typeof adminHoursApi;

export const validateHours = (tx: Tx, actor: Actor, input: InputOf<Api['validate']>) =>
  review(tx, actor, { ...input, from: 'pending', to: 'validated' });

export const rejectHours = (tx: Tx, actor: Actor, input: InputOf<Api['reject']>) =>
  review(tx, actor, { ...input, from: 'pending', to: 'rejected' });

export const voidHours = (tx: Tx, actor: Actor, input: InputOf<Api['void']>) =>
  review(tx, actor, { ...input, from: 'validated', to: 'voided' });

export async function correctHours(
  tx: Tx,
  actor: Actor,
  input: InputOf<Api['correct']>,
): Promise<void> {
  const { id, hours, reason } = input;
  const { person_id: personId, starts_at: activityStart } = found(
    await selectEntries(tx).where('hour_entries.id', '=', id).executeTakeFirst(),
  );

  await lockPerson(tx, personId);
  const entry = found((await lockReviewableEntries(tx, actor, [id]))[0]);
  if (entry.state !== 'validated') throw conflict('hours_not_validated');
  if (entry.bar) throw conflict(entry.bar);

  const day = input.activity_day ?? entry.day;
  const minutes = toMinutes(hours);
  refuseProblems(await workProblems(tx, { personId, activityStart, hours, activity_day: day }, id));

  await tx.db
    .insertInto('hour_corrections')
    .values({
      entry_id: id,
      manager_id: personIdOf(actor),
      previous_day: entry.day,
      previous_minutes: entry.minutes,
      previous_validator_id: entry.validator_id,
      reason,
      created_at: tx.now,
    })
    .execute();

  await tx.db
    .updateTable('hour_entries')
    .set({ ...nextRevision, day, minutes, reason, validator_id: personIdOf(actor) })
    .where('id', '=', id)
    .execute();

  await audit(tx, actor, [
    { kind: 'hours.corrected', subjectId: id, details: { from: entry.minutes, to: minutes } },
  ]);
  await hoursReviewed.emit(tx, { verdict: 'corrected', entries: [entry] });
}
