import { sql } from 'kysely';

import type { adminModerationApi, CaseKind } from '@contract/api/admin/moderation';
import type { InputOf } from '@contract/endpoint';
import { PAGE_SIZES } from '@contract/replies';

import { type Actor, personIdOf, scopeFor } from '../../actor';
import { isInList, ordering, paginate, presentPage } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { inScope, matchesPersonOrActivity } from '../activities';
import { selectMemberships } from '../chat';
import { fullNameIn } from '../people';
import { AUTHOR_ID, seesOwnCases, selectCases } from './cases';

export function selectManagedCases(tx: Tx, actor: Actor) {
  const moderatesCommunity = scopeFor(tx.tenant, actor, 'community.moderate') !== null;

  return selectCases(tx)
    .where(
      sql<boolean>`case when message_id is null then ${sql.lit(moderatesCommunity)}
        else ${inScope(tx, actor, 'chat.moderate', 'chat_messages.activity_id')} end`,
    )
    .$if(!seesOwnCases(tx, actor), (query) => query.where(AUTHOR_ID, '!=', personIdOf(actor) ?? 0));
}

/** What was reported and where it stands, whichever of the four kinds it is. */
const SUBJECT = [
  sql<CaseKind>`case
    when message_id is not null then 'message'
    when comment_id is null then 'post'
    when comments.post_id is not null then 'postComment'
    else 'profileComment' end`.as('kind'),
  sql<string>`coalesce(chat_messages.body, comments.content,
    concat_ws(chr(10), posts.title, nullif(posts.short_description, '')))`.as('text'),
  sql<boolean>`(case when comment_id is null then posts.edited_at else comments.edited_at end
    > moderation_cases.created_at) is true`.as('is_edited'),
  sql<boolean>`coalesce(comments.deleted_at, posts.deleted_at) is not null`.as('is_deleted'),
  sql<number>`coalesce(activities.id, posts.id, owner.id)`.as('place_id'),
  sql<string>`coalesce(activities.title, posts.title, ${fullNameIn('owner')})`.as('place'),
];

export async function listCases(
  tx: Tx,
  actor: Actor,
  input: InputOf<typeof adminModerationApi.list>,
) {
  const authorModerates = selectMemberships(tx)
    .select('memberships.person_id')
    .where(
      sql<boolean>`moderates and memberships.person_id = chat_messages.person_id
        and memberships.activity_id = chat_messages.activity_id`,
    );

  const query = selectManagedCases(tx, actor)
    .innerJoin('people', (join) => join.on('people.id', '=', AUTHOR_ID))
    .leftJoin('activities', 'activities.id', 'chat_messages.activity_id')
    .leftJoin('people as owner', 'owner.id', 'comments.profile_id')
    .select(['moderation_cases.id', 'state', 'moderation_cases.created_at'])
    .select(['people.id as user_id', 'people.name', 'people.surname'])
    .select(SUBJECT)
    .select([
      sql<
        string[]
      >`array(select reason from moderation_reports where case_id = moderation_cases.id order by reason desc)`.as(
        'reasons',
      ),
      sql<boolean>`exists (
        select from chat_members where person_id = people.id and activity_id = activities.id and is_muted)`.as(
        'is_muted',
      ),
      sql<boolean>`message_id is not null and not exists ${authorModerates}`.as('can_mute'),
    ])
    .where(isInList('state', input['filter[state]']))
    .where(matchesPersonOrActivity(input['filter[search]']))
    .orderBy(
      ordering(
        { created_at: 'moderation_cases.created_at' },
        input.sort ?? 'created_at',
        'moderation_cases.id',
      ),
    );

  return presentPage(await paginate(query, input, PAGE_SIZES.rows), (row) => ({
    ...row,
    created_at: row.created_at.toISOString(),
  }));
}
