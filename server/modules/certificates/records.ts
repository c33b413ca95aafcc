// The only code that writes certificates. Every caller holds the lock of the applications.

import { dayIn, lastMoment } from '@contract/time';

import type { Actor } from '../../actor';
import { isAnyOf } from '../../db/lists';
import { lockRecords } from '../../db/records';
import { randomCode } from '../../db/secrets';
import type { Tx } from '../../db/tx';
import { idsOf } from '../../ids';
import { audit, auditEach } from '../audit';
import { certificatesGranted, certificatesRevoked } from './events';
import { type Candidate, selectCandidates } from './queries';

/**
 * Reads applications once nobody else is certifying them, so that hours validated meanwhile are not
 * missed. Lock order: after activities, people and entries.
 */
export async function lockCandidates(tx: Tx, ids: number[]): Promise<Candidate[]> {
  if (ids.length === 0) return [];

  await lockRecords(tx, 'applications', ids);

  return selectCandidates(tx).where(isAnyOf('applications.id', ids)).execute();
}

/** The day on which the course was finished, or else the activity's last day if that has come. */
function dayOf({ tenant, now, today }: Tx, { has_course, ends_at }: Candidate): string {
  if (has_course || ends_at === null || ends_at > now) return today;

  return dayIn(tenant.time_zone, lastMoment(ends_at));
}

/** Gives each a certificate with a new code. A valid one is thereby replaced, and a revoked one stays so. */
export async function issue(tx: Tx, actor: Actor, candidates: Candidate[]): Promise<void> {
  if (candidates.length === 0) return;

  await tx.db
    .updateTable('certificates')
    .set((row) => ({
      is_latest: false,
      state: row
        .case('state')
        .when('valid')
        .then('replaced' as const)
        .else(row.ref('state'))
        .end(),
    }))
    .where(isAnyOf('application_id', idsOf(candidates)))
    .where('is_latest', '=', true)
    .execute();

  await tx.db
    .insertInto('certificates')
    .values(
      candidates.map((candidate) => ({
        application_id: candidate.id,
        code: randomCode(),
        state: 'valid',
        is_latest: true,
        is_for_course: candidate.is_for_course ?? candidate.has_course,
        day: candidate.day ?? dayOf(tx, candidate),
        minutes: candidate.validated_minutes,
        issued_at: tx.now,
      })),
    )
    .execute();

  await audit(
    tx,
    actor,
    candidates.map(({ id, state, validated_minutes: minutes }) => ({
      kind: state === 'revoked' ? 'certificate.restored' : 'certificate.issued',
      subjectId: id,
      details: { minutes },
    })),
  );

  await certificatesGranted.emit(tx, {
    holders: candidates.filter(({ state }) => state !== 'valid'),
  });
}

/** Revokes the valid certificates of some applications, and returns how many there were. */
export async function revoke(
  tx: Tx,
  actor: Actor,
  ids: number[],
  reason: string | null = null,
): Promise<number> {
  if (ids.length === 0) return 0;

  const revoked = await tx.db
    .updateTable('certificates')
    .from('applications')
    .whereRef('applications.id', '=', 'certificates.application_id')
    .set({ state: 'revoked', reason })
    .where(isAnyOf('application_id', ids))
    .where('state', '=', 'valid')
    .returning(['applications.id', 'person_id', 'activity_id'])
    .execute();

  await auditEach(tx, actor, 'certificate.revoked', idsOf(revoked));
  await certificatesRevoked.emit(tx, { holders: revoked });

  return revoked.length;
}
