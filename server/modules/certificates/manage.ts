import { sql } from 'kysely';

import type { adminCertificatesApi } from '@contract/api/admin/certificates';
import type { InputOf } from '@contract/endpoint';
import { PAGE_SIZES } from '@contract/replies';
import { ACCEPTED_STATUSES, ApplicationStatus, isAccepted } from '@contract/rules/applications';
import { issueObstacle } from '@contract/rules/certificates';
import { fullName } from '@contract/text';

import { type Actor, personIdOf } from '../../actor';
import { isAnyOf, ordering, paginate, presentPage } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { idsOf } from '../../ids';
import { conflict, forbidden, found, foundAll, type Reasons, Refusal } from '../../refusal';
import { lockManagedActivities, requireManaged } from '../activities';
import { moveApplications } from '../applications';
import { matchesPerson } from '../people';
import { type Candidate, selectCandidates, shownHours } from './queries';
import { issue, lockCandidates, revoke } from './records';

type Api = typeof adminCertificatesApi;

const { certified } = ApplicationStatus;

const isOwn = (actor: Actor, { person_id }: Candidate) => person_id === personIdOf(actor);

const obstacleOf = ({ today, tenant }: Tx, actor: Actor, candidate: Candidate) =>
  issueObstacle(
    { ...candidate, is_own: isOwn(actor, candidate) },
    { today, timeZone: tenant.time_zone },
  );

export async function listCertificates(tx: Tx, actor: Actor, input: InputOf<Api['list']>) {
  await requireManaged(tx, actor, 'certificates.issue', [input.id]);

  const state = input['filter[certificate]'];

  const query = selectCandidates(tx)
    .select('people.area')
    .where('applications.activity_id', '=', input.id)
    .where((where) =>
      where.or([
        isAnyOf('applications.status', ACCEPTED_STATUSES),
        where('certificates.id', 'is not', null),
      ]),
    )
    .where(state ? sql<boolean>`coalesce(certificates.state, 'none') = ${state}` : sql.lit(true))
    .where(matchesPerson('people.id', input['filter[search]'] ?? ''))
    .orderBy(ordering({ name: 'people.sort_name' }, input.sort ?? 'name', 'applications.id'));

  return presentPage(await paginate(query, input, PAGE_SIZES.rows), (row) => ({
    ...row,
    user_id: row.person_id,
    hours: shownHours(tx, row.validated_minutes),
    obstacle: row.state === 'valid' ? null : obstacleOf(tx, actor, row),
    is_own: isOwn(actor, row),
  }));
}

async function lockManaged(tx: Tx, actor: Actor, ids: number[]): Promise<Candidate[]> {
  const rows = await tx.db
    .selectFrom('applications')
    .select('activity_id')
    .where(isAnyOf('id', ids))
    .execute();

  await lockManagedActivities(
    tx,
    actor,
    'certificates.issue',
    foundAll(rows, ids).map(({ activity_id }) => activity_id),
  );

  return lockCandidates(tx, ids);
}

/** The status comes first, and its subscriber issues. Those with no status to reach get theirs here. */
async function certify(tx: Tx, actor: Actor, candidates: Candidate[]): Promise<number> {
  const moves = ({ status }: Candidate) => isAccepted(status) && status !== certified;

  await moveApplications(tx, {
    ids: idsOf(candidates.filter(moves)),
    status: certified,
    cause: 'decided',
    byId: personIdOf(actor),
  });
  await issue(
    tx,
    actor,
    candidates.filter((candidate) => !moves(candidate)),
  );

  return candidates.length;
}

/** Those who already have a valid one are left alone, so a retry is harmless. */
export async function issueCertificates(
  tx: Tx,
  actor: Actor,
  { ids }: InputOf<Api['issue']>,
): Promise<number> {
  const due = (await lockManaged(tx, actor, ids)).filter(({ state }) => state !== 'valid');
  const reasons: Reasons = {};

  for (const candidate of due) {
    // Undoing a revocation is never a side effect of ticking a whole list.
    const obstacle =
      candidate.state === 'revoked' ? 'was_revoked' : obstacleOf(tx, actor, candidate);

    if (obstacle)
      reasons[`ids[${ids.indexOf(candidate.id)}]`] = {
        code: `certificate_${obstacle}`,
        values: { name: fullName(candidate) },
      };
  }

  if (Object.keys(reasons).length > 0)
    throw new Refusal(409, { code: 'certificates_not_issued' }, reasons);

  return certify(tx, actor, due);
}

async function lockHolder(tx: Tx, actor: Actor, id: number): Promise<Candidate> {
  const holder = found((await lockManaged(tx, actor, [id]))[0]);

  if (isOwn(actor, holder)) throw forbidden('certificate_own');
  if (holder.state === null) throw conflict('certificate_not_earned');

  return holder;
}

export async function revokeCertificate(
  tx: Tx,
  actor: Actor,
  { id, reason }: InputOf<Api['revoke']>,
): Promise<number> {
  await lockHolder(tx, actor, id);

  return revoke(tx, actor, [id], reason);
}

export async function restoreCertificate(
  tx: Tx,
  actor: Actor,
  { id }: InputOf<Api['restore']>,
): Promise<number> {
  const holder = await lockHolder(tx, actor, id);
  if (holder.state === 'valid') return 0;

  const obstacle = obstacleOf(tx, actor, holder);
  if (obstacle) throw conflict(`certificate_${obstacle}`, { name: fullName(holder) });

  return certify(tx, actor, [holder]);
}
