import { type NotNull, sql } from 'kysely';

import type { adminSurveysApi, ResponseQuery } from '@contract/api/admin/surveys';
import type { InputOf } from '@contract/endpoint';
import { PAGE_SIZES } from '@contract/replies';
import { SATISFACTION_SCORES } from '@contract/rules/outcomes';

import type { Actor } from '../../actor';
import { ordering, paginate, presentPage } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { matchesPersonOrActivity, requireManaged } from '../activities';

const SORTS = { created_at: 'survey_responses.created_at', name: 'people.sort_name' };

/** The joins always find their row. As left joins they cost a total nothing. */
export function selectResponses({ db }: Tx) {
  return db
    .selectFrom('survey_responses')
    .leftJoin('applications', 'applications.id', 'survey_responses.application_id')
    .leftJoin('activities', 'activities.id', 'applications.activity_id')
    .leftJoin('people', 'people.id', 'applications.person_id')
    .selectAll('survey_responses')
    .select([
      'people.id as user_id',
      'people.name',
      'people.surname',
      'people.email',
      'people.area',
    ])
    .select(['applications.activity_id', 'activities.title'])
    .$narrowType<{
      user_id: NotNull;
      name: NotNull;
      surname: NotNull;
      area: NotNull;
      activity_id: NotNull;
      title: NotNull;
    }>();
}

export async function pageOfResponses(
  responses: ReturnType<typeof selectResponses>,
  input: ResponseQuery,
) {
  const query = responses
    .where(matchesPersonOrActivity(input['filter[search]']))
    .orderBy(ordering(SORTS, input.sort ?? '-created_at', 'survey_responses.id'));

  return presentPage(await paginate(query, input, PAGE_SIZES.rows), (row) => ({
    ...row,
    created_at: row.created_at.toISOString(),
  }));
}

export async function listResponses(
  tx: Tx,
  actor: Actor,
  input: InputOf<typeof adminSurveysApi.responses>,
) {
  await requireManaged(tx, actor, 'surveys.review', [input.id]);

  return pageOfResponses(selectResponses(tx).where('activities.id', '=', input.id), input);
}

export async function summariseResponses(tx: Tx, actor: Actor, { id }: { id: number }) {
  await requireManaged(tx, actor, 'surveys.review', [id]);

  const groups = await selectResponses(tx)
    .clearSelect()
    .select(['satisfaction', sql<number>`count(*)`.as('count')])
    .where('activities.id', '=', id)
    .groupBy('satisfaction')
    .execute();

  const spread = SATISFACTION_SCORES.map((score) => ({
    score,
    count: groups.find(({ satisfaction }) => satisfaction === score)?.count ?? 0,
  }));

  // An answer sent without a score counts as an answer, and not towards the average.
  const answered = groups.reduce((sum, { count }) => sum + count, 0);
  const scored = spread.reduce((sum, { count }) => sum + count, 0);
  const points = spread.reduce((sum, { score, count }) => sum + score * count, 0);

  return { data: { answered, spread, average: scored === 0 ? null : points / scored } };
}
