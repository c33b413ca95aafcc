import { sql } from 'kysely';

import type { agreementsApi, VolunteeringQuery } from '@contract/api/agreements';
import type { InputOf } from '@contract/endpoint';
import { splitList } from '@contract/fields';
import { PAGE_SIZES } from '@contract/replies';
import { statusesOfFilter } from '@contract/rules/applications';

import { type Actor, personIdOf, scopeFor } from '../../actor';
import { isAnyOf, isInList, ordering, paginate, presentPage } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { matchesPersonOrActivity } from '../activities';
import { actorOf } from '../people';
import {
  isAccepted,
  isManagedBy,
  loadVolunteering,
  presentVolunteering,
  selectSeats,
  selectVolunteerings,
  uploadStatus,
} from './queries';

const SORTS = {
  name: 'people.sort_name',
  activity: 'activities.sort_title',
  from: 'activities.starts_at',
};

const hasSomethingToDo = sql<boolean>`(${isAccepted} and cancelled_at is null and (
  ${uploadStatus} in ('uploaded', 'rejected')
  or requires_contract and ${uploadStatus} = 'none'
  or exists (select from tasks where application_id = applications.id and not is_completed)))`;

export const selectAwaitingReview = (tx: Tx) =>
  selectSeats(tx)
    // Few applications have a contract, so the search starts from those.
    .where(
      sql<boolean>`applications.id = any(array(select application_id from contracts where state = 'uploaded'))`,
    )
    .where(uploadStatus, '=', 'uploaded');

export async function filterVolunteerings(tx: Tx, actor: Actor, input: VolunteeringQuery) {
  // An admin may ask for someone else's list, and gets it as that person would.
  const viewer = input.userId === personIdOf(actor) ? actor : await actorOf(tx, input.userId);
  const isOwn = input['filter[own]'] || !scopeFor(tx.tenant, viewer, 'agreements.manage');
  const uploadStatuses = splitList(input['filter[upload_status]']);

  // One that is out of reach is refused instead of being shown empty.
  const onlyId = input['filter[volunteering_id]'];
  if (onlyId) await loadVolunteering(tx, actor, onlyId);

  const query = selectVolunteerings(tx, viewer)
    .where(isOwn ? sql<boolean>`applications.person_id = ${input.userId}` : isManagedBy(tx, viewer))
    .where(isInList('activities.status', input['filter[status]']))
    .where(isAnyOf('applications.status', statusesOfFilter(input['filter[status_postulation]'])))
    .where(matchesPersonOrActivity(input['filter[search]']))
    .$if(!!input['filter[actions]'], (rows) => rows.where(hasSomethingToDo))
    .$if(uploadStatuses.length > 0, (rows) =>
      rows.where(sql<boolean>`${uploadStatus} = any(${uploadStatuses})`),
    )
    .$if(!!onlyId, (rows) => rows.where(sql<boolean>`applications.id = ${onlyId}`))
    .orderBy(ordering(SORTS, input.sort ?? '-from', 'applications.id'));

  return { query };
}

export async function listVolunteerings(
  tx: Tx,
  actor: Actor,
  input: InputOf<typeof agreementsApi.list>,
) {
  const { query } = await filterVolunteerings(tx, actor, input);

  return presentPage(await paginate(query, input, PAGE_SIZES.rows), (row) =>
    presentVolunteering(tx, row),
  );
}
