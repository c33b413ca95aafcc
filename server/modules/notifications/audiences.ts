import { type RawBuilder, sql } from 'kysely';

import { SEGMENTS, type Segments } from '@contract/api/admin/outreach';
import { PAGE_SIZES } from '@contract/replies';
import { ACCEPTED_STATUSES, ApplicationStatus, LIVE_STATUSES } from '@contract/rules/applications';
import type { Group } from '@contract/rules/notifications';
import { COUNTRY_IDS } from '@contract/rules/places';

import { valuesIn } from '../../db/distinct';
import { inSpanishOrder, isAmong, isAnyOf } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { idsOf } from '../../ids';
import { canHoldAccount, isActive } from '../people';
import { statesOf } from '../places';

const MEMBERSHIP = {
  accepted: isAnyOf('applications.status', ACCEPTED_STATUSES),
  enrolled: isAnyOf('applications.status', LIVE_STATUSES),
  waiting: sql<boolean>`exists (select from bookings where application_id = applications.id and state = 'waiting')`,
};

export function selectGroup(tx: Tx, activityId: number, group: Group) {
  return tx.db
    .selectFrom('applications')
    .innerJoin('people', 'people.id', 'applications.person_id')
    .select('people.id')
    .where('activity_id', '=', activityId)
    .where(MEMBERSHIP[group])
    .where(canHoldAccount)
    .where(isActive(tx));
}

function nameOfState(states: { id: number; name: string }[], column: string) {
  const ids = idsOf(states);
  const names = states.map(({ name }) => name);

  return sql<
    string | null
  >`(${names}::text[])[array_position(${ids}::integer[], ${sql.ref(column)})]`;
}

/** Everyone who could volunteer. An organization's representatives are not the programme's own people. */
const isVolunteer = (tx: Tx) =>
  sql<boolean>`${isAmong('kind', ['employee', 'collaborator', 'family'])} and ${isActive(tx)}`;

/** A state is offered if any volunteer's profile or record names it. */
export async function listSegments(tx: Tx) {
  const states = await statesOf(COUNTRY_IDS[tx.tenant.country]);

  const inUse = <Value>(column: string, from = sql`people`) =>
    valuesIn<Value>({ column, from, where: isVolunteer(tx) });

  const listOf = (names: RawBuilder<unknown>) => sql<string[]>`array(
    select name from unnest(${names}) as name where name <> ''
    group by name order by ${inSpanishOrder('name')} limit ${sql.lit(PAGE_SIZES.options)})`;

  const stateIds = inUse('state_id', sql`profiles join people on people.id = person_id`);
  const stateNames = sql`array(select ${nameOfState(states, 'id')} from unnest(${stateIds}) as id)`;

  return tx.db
    .selectNoFrom([
      listOf(sql`${stateNames} || ${inUse('region')}`).as('states'),
      listOf(inUse('area')).as('areas'),
      listOf(inUse('company')).as('companies'),
    ])
    .executeTakeFirstOrThrow();
}

/** Whom an announcement reaches. Whoever is in the activity, or was turned down, needs no invitation. */
export async function findReach(tx: Tx, activityId: number, segments: Segments): Promise<number[]> {
  const states = await statesOf(COUNTRY_IDS[tx.tenant.country]);

  const columns = {
    // That of a person's profile, or else the one that the company has on record.
    states: sql`coalesce(${nameOfState(states, 'state_id')}, region)`,
    areas: sql`area`,
    companies: sql`company`,
  };

  const matches = SEGMENTS.flatMap((segment) =>
    segments[segment]?.length
      ? [sql<boolean>`${columns[segment]} = any(${segments[segment]})`]
      : [],
  );

  const people = await tx.db
    .selectFrom('people')
    .leftJoin('profiles', 'profiles.person_id', 'people.id')
    .select('people.id')
    .where(isVolunteer(tx))
    .where((where) => where.and(matches))
    .where(
      sql<boolean>`not exists (
      select from applications where person_id = people.id and activity_id = ${activityId}
        and status = any(${[...LIVE_STATUSES, ApplicationStatus.notSelected]}))`,
    )
    .execute();

  return idsOf(people);
}
