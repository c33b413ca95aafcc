import { sql } from 'kysely';

import type { adminSurveysApi } from '@contract/api/admin/surveys';
import type { surveysApi } from '@contract/api/surveys';
import type { InputOf } from '@contract/endpoint';
import { PAGE_SIZES } from '@contract/replies';
import { PUBLIC_STATUSES } from '@contract/rules/activities';
import { fullName } from '@contract/text';

import { type Actor, personIdOf } from '../../actor';
import { isAnyOf, isInList, paginate, presentPage } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { idsOf } from '../../ids';
import { conflict, foundAll } from '../../refusal';
import { inScope, requireManaged } from '../activities';
import { auditEach } from '../audit';
import { isActive } from '../people';
import { pageOfResponses, selectResponses } from './responses';

/** Everyone's home page asks for these, so their total must not grow with the years. */
const MAX_PUBLISHED = 60;

const OF_CANCELLED = sql`select id from applications
  where activity_id = any(array(select id from activities where cancelled_at is not null))`;

/** An experience is a survey's comment that its author has agreed to share. */
function selectExperiences(tx: Tx) {
  return selectResponses(tx)
    .where('share_comment', '=', true)
    .where(sql<boolean>`survey_responses.application_id not in (${OF_CANCELLED})`);
}

function selectManagedExperiences(tx: Tx, actor: Actor) {
  return selectExperiences(tx).where(inScope(tx, actor, 'surveys.review', 'activities.id'));
}

export function selectWaitingExperiences(tx: Tx, actor: Actor) {
  return selectManagedExperiences(tx, actor).where('survey_responses.state', '=', 'waiting');
}

export function listOfferedExperiences(
  tx: Tx,
  actor: Actor,
  input: InputOf<typeof adminSurveysApi.experiences>,
) {
  return pageOfResponses(
    selectManagedExperiences(tx, actor).where(
      isInList('survey_responses.state', input['filter[state]']),
    ),
    input,
  );
}

export async function listPublishedExperiences(
  tx: Tx,
  actor: Actor,
  input: InputOf<typeof surveysApi.experiences>,
) {
  const viewerId = personIdOf(actor);

  const latest = sql`select id from survey_responses where share_comment and state = 'approved'
    order by created_at desc, id desc limit ${sql.lit(MAX_PUBLISHED)}`;

  const query = selectExperiences(tx)
    .where(sql<boolean>`survey_responses.id = any(array(${latest}))`)
    .where(isAnyOf('activities.status', PUBLIC_STATUSES))
    // Whoever has left can no longer sign in to withdraw their consent.
    .where(isActive(tx))
    .orderBy('survey_responses.created_at', 'desc')
    .orderBy('survey_responses.id', 'desc');

  return presentPage(await paginate(query, input, PAGE_SIZES.cards), (row) => ({
    ...row,
    name: viewerId === null ? row.name : fullName(row),
    created_at: row.created_at.toISOString(),
    is_mine: row.user_id === viewerId,
  }));
}

export async function reviewExperiences(
  tx: Tx,
  actor: Actor,
  { ids, state }: InputOf<typeof adminSurveysApi.review>,
): Promise<number> {
  const responses = foundAll(
    await selectResponses(tx).where(isAnyOf('survey_responses.id', ids)).execute(),
    ids,
  );

  await requireManaged(
    tx,
    actor,
    'surveys.review',
    responses.map(({ activity_id }) => activity_id),
  );

  const unshared = responses.find(({ share_comment }) => !share_comment);
  if (unshared && state === 'approved')
    throw conflict('comment_not_shared', { name: fullName(unshared) });

  const changed = await tx.db
    .updateTable('survey_responses')
    .set({ state })
    .where(isAnyOf('id', ids))
    .where('state', '!=', state)
    .returning('id')
    .execute();

  await auditEach(tx, actor, `experience.${state}`, idsOf(changed));

  return changed.length;
}
