import { sql } from 'kysely';

import type { Talent } from '@contract/api/talents';
import { ACCEPTED_STATUSES } from '@contract/rules/applications';

import { type Actor, personIdOf, scopeFor } from '../../actor';
import type { Tx } from '../../db/tx';
import { found, notFound } from '../../refusal';
import { inScope } from '../activities';
import type { Commentable } from '../community';
import { isKnownTo } from '../organizations';
import { canHoldAccount, isActive } from '../people';

/** Whether a row of `people` agreed to being shown to this actor. */
export const isListedFor = ({ kind }: Actor) =>
  kind === 'visitor' ? sql<boolean>`(is_listed and is_public)` : sql<boolean>`is_listed`;

/** Whether the person is on a team that the actor can see. */
const isTeammate = (tx: Tx, actor: Actor) => sql<boolean>`exists (
  select from applications as theirs
  where theirs.person_id = people.id and theirs.status = any(${ACCEPTED_STATUSES})
    and (${inScope(tx, actor, 'activities.manage', 'theirs.activity_id')} or exists (
      select from applications
      where activity_id = theirs.activity_id and person_id = ${personIdOf(actor)}
        and status = any(${ACCEPTED_STATUSES}))))`;

/** How much of a person the actor may see. A minimal card shows no more than the directory or a team. */
export async function requireView(tx: Tx, actor: Actor, id: number): Promise<Talent['view']> {
  const person = await tx.db
    .selectFrom('people')
    .select([isListedFor(actor).as('is_listed'), isActive(tx).as('isActive')])
    .select(isTeammate(tx, actor).as('isTeammate'))
    .select(sql<boolean>`${isKnownTo(actor)}`.as('isKnown'))
    .where('id', '=', id)
    .where(canHoldAccount)
    .executeTakeFirst()
    .then(found);

  const browses = scopeFor(tx.tenant, actor, 'talents.browse') !== null;
  const isInDirectory = person.isActive && person.isKnown;

  if (id === personIdOf(actor)) return person.is_listed ? 'listed' : 'preview';
  if (browses && person.is_listed && person.isActive) return 'listed';
  if (actor.kind !== 'visitor' && (isInDirectory || person.isTeammate)) return 'minimal';

  throw notFound('not_found');
}

export const PROFILES: Commentable = {
  column: 'profile_id',

  async requireOwner(tx, reader, id) {
    if ((await requireView(tx, reader, id)) === 'minimal') throw notFound('not_found');

    return id;
  },
};
