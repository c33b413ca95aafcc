import type { discoveryApi, MatchReason } from '@contract/api/discovery';
import type { InputOf } from '@contract/endpoint';
import { PAGE_SIZES } from '@contract/replies';
import { CURRENT_STATUSES, seatsLeft } from '@contract/rules/activities';
import { applyRefusal } from '@contract/rules/applications';
import { MATCH_WEIGHTS } from '@contract/rules/discovery';

import { type Actor, requirePerson } from '../../actor';
import { isAmong, isAnyOf, pageOfList } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { presentActivity, selectActivities } from '../activities';
import { reasonsFor } from './matching';
import { loadTastes } from './tastes';

const scoreOf = (reasons: MatchReason[]) =>
  reasons.reduce((sum, { kind }) => sum + MATCH_WEIGHTS[kind], 0);

/** What ranking needs of each activity with a seat that the person can apply for, soonest first. */
async function listCandidates(tx: Tx, personId: number) {
  const rows = await tx.db
    .selectFrom(selectActivities(tx, personId).select('search_text').as('candidates'))
    .select([
      'id',
      'status',
      'deadline',
      'continuous_activity',
      'hidden_button',
      'quota',
      'occupied_quota',
      'slot_summary',
      'activity_user_status',
      'cause',
      'sdg_id',
      'search_text',
      'locations',
    ])
    .where(isAmong('status', CURRENT_STATUSES))
    .where('premium_locked', '=', false)
    .orderBy('starts_at')
    .orderBy('id')
    .execute();

  // A cancelled activity is never in a current status.
  return rows.filter(
    (row) => seatsLeft(row) > 0 && !applyRefusal({ ...row, cancelled_at: null }, tx.today),
  );
}

/** Ranked here and not in SQL, since the gazetteer and the rule of applying are not in the database. */
export async function listSuggestions(
  tx: Tx,
  actor: Actor,
  input: InputOf<typeof discoveryApi.suggestions>,
) {
  const person = requirePerson(actor);
  const { tastes, missing } = await loadTastes(tx, person.id);

  const ranked = (await listCandidates(tx, person.id))
    .map((candidate) => ({ id: candidate.id, reasons: reasonsFor(tastes, candidate) }))
    .sort((one, other) => scoreOf(other.reasons) - scoreOf(one.reasons));

  const { data: shown, meta } = pageOfList(ranked, input, PAGE_SIZES.cards);
  const rows = await selectActivities(tx, person.id)
    .where(
      isAnyOf(
        'activities.id',
        shown.map(({ id }) => id),
      ),
    )
    .execute();

  return {
    data: shown.flatMap(({ id, reasons }) =>
      rows.filter((row) => row.id === id).map((row) => ({ ...presentActivity(tx, row), reasons })),
    ),
    meta,
    missing,
  };
}
