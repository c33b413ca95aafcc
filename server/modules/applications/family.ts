import { sql } from 'kysely';

import type { Activity } from '@contract/api/activities';
import { obstacleFor } from '@contract/rules/families';
import { fullName } from '@contract/text';

import { isAnyOf } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { conflict, foundAll, invalid } from '../../refusal';
import { wordsFor } from '../../words';
import { isActive } from '../people';
import { type Companion, UNCONFIRMED } from './enrol';

/** Someone's relatives and children, each with where they stand in an activity. */
export function selectFamily(tx: Tx, personId: number, activityId: number | null) {
  return tx.db
    .selectFrom('people')
    .leftJoin('applications', (join) =>
      join
        .onRef('applications.person_id', '=', 'people.id')
        .on('applications.activity_id', '=', activityId),
    )
    .select([
      'people.id',
      'name',
      'surname',
      'birthday',
      sql<boolean>`kind = 'child'`.as('is_child'),
    ])
    .select(['applications.id as application_id', 'status', 'booked_with', 'pending_confirmation'])
    .where('employee_id', '=', personId)
    .where(isActive(tx))
    .orderBy('sort_name')
    .orderBy('people.id');
}

export interface FamilyChoice {
  family_ids?: number[];
  guardian_consent?: boolean;
}

/** A guardian consents for a child, in the words that they were shown. An adult is asked. */
export async function companionsOf(
  tx: Tx,
  personId: number,
  activity: Activity,
  { family_ids: ids = [], guardian_consent: consents }: FamilyChoice,
): Promise<Companion[]> {
  if (ids.length === 0) return [];

  const family = foundAll(
    await selectFamily(tx, personId, activity.id).where(isAnyOf('people.id', ids)).execute(),
    ids,
  );

  for (const member of family) {
    const obstacle = obstacleFor(member, tx.today);
    if (obstacle) throw conflict(`person_${obstacle}`, { name: fullName(member) });
  }

  if (family.some(({ is_child }) => is_child) && !consents)
    throw invalid({ guardian_consent: { code: 'guardian_consent_required' } });

  const terms = [wordsFor(tx.locale, 'families')('consent'), activity.terms_and_conditions];
  const consented = {
    ...UNCONFIRMED,
    accepted_terms: terms.filter(Boolean).join('\n\n'),
    pending_confirmation: null,
    guardian_consent_at: tx.now,
  };

  return family.map(({ id, is_child }) => ({
    personId: id,
    statement: is_child ? consented : UNCONFIRMED,
  }));
}
