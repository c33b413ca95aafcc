import { sql } from 'kysely';

import { ROLES, type Scope, scopeOf } from '@contract/permissions';
import { ActivityStatus, PUBLIC_STATUSES } from '@contract/rules/activities';
import { ACCEPTED_STATUSES } from '@contract/rules/applications';

import { isAmong, isAnyOf } from '../../db/lists';
import { requireRecord } from '../../db/records';
import type { Tx } from '../../db/tx';
import { forbidden } from '../../refusal';
import { MANAGERS_OF_ACTIVITIES } from '../activities';

interface Membership {
  activity_id: number;
  person_id: number;
  moderates: boolean;
  /** False for an admin who is merely allowed in. */
  takes_part: boolean;
}

/** Whoever holds a seat in an activity, or manages it. A child, for whom a guardian consented, is left out. */
function selectTeams({ db, tenant }: Tx) {
  // As literals, so that the planner sees that the index of managers serves.
  const hasRoleOfScope = (scope: Scope) =>
    isAmong(
      'people.role',
      ROLES.filter((role) => scopeOf(tenant, role, 'chat.moderate') === scope),
    );

  const memberships = sql<Membership>`(
    select activity_id, person_id, false as moderates, true as takes_part
    from applications where status = any(${ACCEPTED_STATUSES}) and guardian_consent_at is null
    union all
    select activity_id, person_id, true, true
    from ${MANAGERS_OF_ACTIVITIES} as managers join people on people.id = person_id and ${hasRoleOfScope('managed')}
    union all
    select activities.id, people.id, true, exists (
      select from activity_organisers where activity_id = activities.id and person_id = people.id)
    from activities, people where ${hasRoleOfScope('tenant')})`;

  return db
    .selectFrom(memberships.as('memberships'))
    .innerJoin('activities', 'activities.id', 'memberships.activity_id');
}

/** The one rule of who is in which room. Only a published activity has one. */
export const selectMemberships = (tx: Tx) =>
  selectTeams(tx).where(isAnyOf('activities.status', PUBLIC_STATUSES));

/** Closing a room holds only while its activity stays finished. */
export const isReadOnly = sql<boolean>`(activities.status = ${sql.lit(ActivityStatus.finished)} and exists (
  select from chat_rooms where activity_id = activities.id and is_read_only))`;

/** One row for each room of a person, with how they stand in it. */
export function selectRoomsOf(tx: Tx, personId: number) {
  const rooms = selectMemberships(tx)
    .select(['memberships.activity_id'])
    .select([
      sql<boolean>`bool_or(moderates)`.as('can_moderate'),
      sql<boolean>`bool_or(takes_part)`.as('takes_part'),
    ])
    .where('memberships.person_id', '=', personId)
    .groupBy('memberships.activity_id');

  return tx.db
    .selectFrom(rooms.as('rooms'))
    .innerJoin('activities', 'activities.id', 'rooms.activity_id')
    .leftJoin('chat_members', (join) =>
      join
        .onRef('chat_members.activity_id', '=', 'activities.id')
        .on('chat_members.person_id', '=', personId),
    )
    .select([
      'activities.id',
      'can_moderate',
      isReadOnly.as('is_read_only'),
      sql<boolean>`(not can_moderate and coalesce(is_muted, false))`.as('is_muted'),
    ]);
}

/** An activity that is not there is a 404, and one whose room is not the person's a 403. */
export async function refuseOutsider(tx: Tx, roomId: number): Promise<never> {
  await requireRecord(tx, 'activities', roomId);

  throw forbidden('not_in_room');
}

export async function requireMember(tx: Tx, personId: number, roomId: number) {
  const room = await selectRoomsOf(tx, personId)
    .where('rooms.activity_id', '=', roomId)
    .executeTakeFirst();

  return room ?? refuseOutsider(tx, roomId);
}

async function idsAmong(people: ReturnType<typeof selectTeams>, roomId: number): Promise<number[]> {
  const { ids } = await people
    .select(sql<number[] | null>`array_agg(memberships.person_id)`.as('ids'))
    .where('memberships.activity_id', '=', roomId)
    .executeTakeFirstOrThrow();

  return ids ?? [];
}

export const memberIdsOf = (tx: Tx, roomId: number) => idsAmong(selectMemberships(tx), roomId);

/** Those who are in a room, or would be if its activity were published. */
export const everyoneOf = (tx: Tx, roomId: number) => idsAmong(selectTeams(tx), roomId);
