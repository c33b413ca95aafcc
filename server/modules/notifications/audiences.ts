import { sql } from 'kysely';

import { SEGMENTS, type Segments } from '@contract/api/admin/outreach';
import { PAGE_SIZES } from '@contract/replies';
import { ACCEPTED_STATUSES, ApplicationStatus, LIVE_STATUSES } from '@contract/rules/applications';
import type { Group } from '@contract/rules/notifications';
import { COUNTRY_IDS } from '@contract/rules/places';

import { inSpanishOrder, isAnyOf } from '../../db/lists';
import type { Tx } from '../../db/tx';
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

/** The state of a person's profile, or else the one that the company has on record. */
async function segmentColumns({ tenant }: Tx) {
  const states = await statesOf(COUNTRY_IDS[tenant.country]);
  const ids = states.map(({ id }) => id);
  const names = states.map(({ name }) => name);

  return {
    states: sql<string>`coalesce((${names}::text[])[array_position(${ids}::integer[], state_id)], region)`,
    areas: sql<string>`area`,
    companies: sql<string>`company`,
  };
}

/** Everyone who could volunteer. An organization's representatives are not the programme's own people. */
function selectVolunteers(tx: Tx) {
  return tx.db
    .selectFrom('people')
    .leftJoin('profiles', 'profiles.person_id', 'people.id')
    .where(isAnyOf('kind', ['employee', 'collaborator', 'family']))
    .where(isActive(tx));
}

export async function listSegments(tx: Tx) {
  const columns = await segmentColumns(tx);

  const namesIn = (segment: keyof Segments) => sql<string[]>`array(
    select name from (select distinct ${columns[segment]} as name from combinations) as names
    where name <> '' order by ${inSpanishOrder('name')} limit ${sql.lit(PAGE_SIZES.options)})`;

  // One pass over everyone serves the three lists.
  return tx.db
    .with('combinations', () =>
      selectVolunteers(tx).select(['state_id', 'region', 'area', 'company']).distinct(),
    )
    .selectNoFrom([
      namesIn('states').as('states'),
      namesIn('areas').as('areas'),
      namesIn('companies').as('companies'),
    ])
    .executeTakeFirstOrThrow();
}

/** Whom an announcement reaches. Whoever is in the activity, or was turned down, needs no invitation. */
export async function findReach(tx: Tx, activityId: number, segments: Segments): Promise<number[]> {
  const columns = await segmentColumns(tx);

  const matches = SEGMENTS.flatMap((segment) =>
    segments[segment]?.length
      ? [sql<boolean>`${columns[segment]} = any(${segments[segment]})`]
      : [],
  );

  const people = await selectVolunteers(tx)
    .select('people.id')
    .where((where) => where.and(matches))
    .where(
      sql<boolean>`not exists (
      select from applications where person_id = people.id and activity_id = ${activityId}
        and status = any(${[...LIVE_STATUSES, ApplicationStatus.notSelected]}))`,
    )
    .execute();

  return people.map(({ id }) => id);
}
