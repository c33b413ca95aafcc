import type { Activity } from '@contract/api/activities';
import type { adminApplicationsApi } from '@contract/api/admin/applications';
import type { applicationsApi } from '@contract/api/applications';
import type { InputOf } from '@contract/endpoint';
import { isStanding, seatsLeft } from '@contract/rules/activities';
import {
  ApplicationStatus,
  isAccepted,
  openingRefusal,
  personRefusal,
} from '@contract/rules/applications';
import { fullName } from '@contract/text';

import { type Actor, personIdOf, requirePerson } from '../../actor';
import { isAnyOf } from '../../db/lists';
import { holdPeople } from '../../db/locks';
import type { Tx } from '../../db/tx';
import { idsOf } from '../../ids';
import { conflict, forbidden, foundAll, type Reasons, Refusal } from '../../refusal';
import { loadActivity, lockActivity, lockManagedActivities, waitlistPosition } from '../activities';
import { auditEach } from '../audit';
import { isKnownTo } from '../organizations';
import { isActive } from '../people';
import { chooseSlots, requireAge } from './choice';
import { decideApplications } from './decide';
import { enrol, type Enrolment, UNCONFIRMED } from './enrol';
import { bookParties, type Member } from './parties';
import { followSeries } from './picks';

/** People, each with where they stand in an activity. Only a guardian books a child. */
export function selectCandidates(tx: Tx, activityId: number | null) {
  return tx.db
    .selectFrom('people')
    .leftJoin('applications', (join) =>
      join
        .onRef('applications.person_id', '=', 'people.id')
        .on('applications.activity_id', '=', activityId),
    )
    .select(['people.id', 'name', 'surname', 'email', 'area', 'articulator_id'])
    .select(['applications.id as application_id', 'applications.status as status_postulation'])
    .select([
      'pending_confirmation',
      waitlistPosition.as('waitlist_position'),
      isActive(tx).as('isActive'),
    ])
    .where('people.kind', '!=', 'child')
    .orderBy('sort_name')
    .orderBy('people.id');
}

async function loadCandidates(tx: Tx, actor: Actor, activityId: number, ids: number[]) {
  return foundAll(
    await selectCandidates(tx, activityId)
      .where(isAnyOf('people.id', ids))
      .where(isKnownTo(actor))
      .execute(),
    ids,
  );
}

/** An articulator adds their own people under the rules that hold for anyone: all of them, or none. */
export async function addDependents(
  tx: Tx,
  actor: Actor,
  input: Omit<InputOf<typeof applicationsApi.addDependents>, 'user_id'>,
): Promise<Enrolment> {
  const articulator = requirePerson(actor);

  await holdPeople(tx, input.dependent_users);
  await lockActivity(tx, input.activity_id);
  const activity = await loadActivity(tx, articulator, input.activity_id);
  const people = await loadCandidates(tx, actor, activity.id, input.dependent_users);

  if (people.some(({ articulator_id }) => articulator_id !== articulator.id))
    throw forbidden('not_your_dependent');

  const refusal = openingRefusal(activity, tx.today);
  if (refusal) throw conflict(refusal);

  const reasons: Reasons = {};

  for (const person of people) {
    const code = person.isActive ? personRefusal(person.status_postulation) : 'inactive';
    const field = `dependent_users[${input.dependent_users.indexOf(person.id)}]`;

    if (code) reasons[field] = { code: `person_${code}`, values: { name: fullName(person) } };
  }

  if (Object.keys(reasons).length > 0) throw new Refusal(409, { code: 'nobody_added' }, reasons);

  const slotIds = input.slot_ids;
  const free = Math.min(...(await chooseSlots(tx, activity, { slotIds })).map(seatsLeft));
  if (free < people.length && !input.join_waiting_list) {
    throw conflict('party_too_large', { free, needed: people.length });
  }

  return enrol(tx, activity, {
    personIds: idsOf(people),
    statement: UNCONFIRMED,
    byId: articulator.id,
    slotIds,
  });
}

/** Seats those who had applied in the shifts that a manager gives. Counts the accepted who gained one. */
async function bookKnown(
  tx: Tx,
  actor: Actor,
  activity: Activity,
  known: (Member & { personId: number })[],
  slotIds: number[] | undefined,
): Promise<number> {
  if (!activity.slot_summary || known.length === 0) return 0;

  const slots = await chooseSlots(tx, activity, { slotIds, isChosen: true });
  const personIds = known.map(({ personId }) => personId);
  await requireAge(tx, activity, personIds, slots);

  const placed = await bookParties(tx, activity, {
    parties: [known],
    slotIds: idsOf(slots),
    isChosen: true,
    cause: 'added',
    byId: personIdOf(actor),
  });

  if (!slotIds) for (const { id } of known) await followSeries(tx, id, true);

  const gained = known.filter(
    ({ id, status }) => isAccepted(status) && placed.some((each) => each.application_id === id),
  );
  await auditEach(tx, actor, 'application.added', idsOf(gained));

  return gained.length;
}

/** A manager gives seats by hand, past the deadline too. Whoever had applied keeps what they wrote. */
export async function addPeople(
  tx: Tx,
  actor: Actor,
  { id, people: personIds, slot_ids: slotIds }: InputOf<typeof adminApplicationsApi.add>,
): Promise<number> {
  await holdPeople(tx, personIds);
  await lockManagedActivities(tx, actor, 'applications.review', [id]);

  const activity = await loadActivity(tx, actor, id);
  if (!isStanding(activity)) throw conflict('activity_not_published');

  const people = await loadCandidates(tx, actor, id, personIds);

  for (const person of people) {
    if (person.id === personIdOf(actor)) throw forbidden('own_application');
    if (!person.isActive) throw conflict('person_inactive', { name: fullName(person) });
  }

  const newcomers = people.filter(({ application_id }) => application_id === null);
  const appliedIds = people.flatMap(({ application_id, status_postulation: status }) =>
    application_id === null || isAccepted(status) ? [] : application_id,
  );

  const known = people.flatMap(({ id: personId, application_id, status_postulation: status }) =>
    application_id === null || status === null ? [] : { id: application_id, status, personId },
  );
  const rebooked = await bookKnown(tx, actor, activity, known, slotIds);

  // Those who applied go first: seating one of them can only shorten the line.
  const decided = await decideApplications(tx, actor, {
    ids: appliedIds,
    status_postulation: ApplicationStatus.selected,
  });
  if (newcomers.length === 0) return decided + rebooked;

  const { ids } = await enrol(tx, activity, {
    personIds: idsOf(newcomers),
    statement: UNCONFIRMED,
    byId: personIdOf(actor),
    isChosen: true,
    slotIds,
  });
  await auditEach(tx, actor, 'application.added', ids);

  return decided + rebooked + ids.length;
}
