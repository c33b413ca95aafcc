import { type NotNull, sql } from 'kysely';

import { adminApplicationsApi, type ApplicationRow } from '@contract/api/admin/applications';
import type { InputOf } from '@contract/endpoint';
import { splitList } from '@contract/fields';
import { PAGE_SIZES } from '@contract/replies';
import { ApplicationStatus } from '@contract/rules/applications';
import { addBusinessHours, PROMISED_HOURS } from '@contract/rules/business-hours';
import { ageOn } from '@contract/rules/profile';

import { type Actor, personIdOf } from '../../actor';
import { ordering, paginate, presentPage } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { handle, implement } from '../../http/route';
import { withCount } from '../../replies';
import {
  awaitsDecision,
  instantText,
  linePosition,
  matchesActivityFilter,
  matchesPersonOrActivity,
  requireManaged,
  waitlistPosition,
} from '../activities';
import { isKnownTo } from '../organizations';
import { fullNameIn, isActive, matchesPerson } from '../people';
import { addPeople, selectCandidates } from './add';
import { decideApplications } from './decide';
import { isUrgent, queuedAt, selectManagedApplications } from './queries';

const SORTS = {
  created_at: 'applications.applied_at',
  name: 'people.sort_name',
  activity: 'activities.sort_title',
  status: 'applications.status',
};

const bookedSlots = sql<ApplicationRow['slots']>`(
  select coalesce(json_agg(json_build_object(
    'id', slots.id, 'title', slots.title, 'state', state, 'waitlist_position', ${linePosition},
    'starts_at', ${instantText(sql`slots.starts_at`)}, 'ends_at', ${instantText(sql`slots.ends_at`)}
  ) order by slots.starts_at, slots.id), '[]')
  from bookings join slots on slots.id = slot_id
  where has_slots and application_id = applications.id and not is_dropped)`;

const bookedBy = sql<string | null>`(
  select ${fullNameIn()} from applications as other join people on people.id = other.person_id
  where other.id = applications.booked_with)`;

const companions = sql<string[]>`array(
  select ${fullNameIn()} from applications as other join people on people.id = other.person_id
  where other.booked_with = applications.id and other.status not in (${ApplicationStatus.withdrawn}, ${ApplicationStatus.abandoned})
  order by sort_name)`;

function matchesStatus(list: string | undefined) {
  const tests = splitList(list).map((value) => {
    if (value === 'queue') return awaitsDecision;

    return value === 'waitlist'
      ? sql`${waitlistPosition} is not null`
      : sql`applications.status = ${value}`;
  });

  return tests.length > 0 ? sql<boolean>`(${sql.join(tests, sql` or `)})` : sql<boolean>`true`;
}

async function listManaged(tx: Tx, actor: Actor, input: InputOf<typeof adminApplicationsApi.list>) {
  const query = selectManagedApplications(tx, actor)
    // Left joins, although each finds a row: the planner drops those from the total.
    .leftJoin('people', 'people.id', 'applications.person_id')
    .leftJoin('activities', 'activities.id', 'applications.activity_id')
    .select([
      'applications.id',
      'applications.person_id as user_id',
      'applications.activity_id',
      'applications.status as status_postulation',
      'applications.comment as postulation_reason',
      'applications.answers as response',
      'applications.applied_at',
      'activities.title as activity_title',
      'people.name',
      'people.surname',
      'people.email',
      'people.area',
      'applications.pending_confirmation',
      'applications.whole_series',
      bookedSlots.as('slots'),
      bookedBy.as('booked_by'),
      companions.as('companions'),
      'people.birthday',
      'applications.accepted_terms',
      'applications.guardian_consent_at',
      waitlistPosition.as('waitlist_position'),
      queuedAt.as('queued_at'),
      isUrgent(tx).as('is_urgent'),
    ])
    .$narrowType<{ activity_title: NotNull; name: NotNull; surname: NotNull; area: NotNull }>()
    .where(
      await matchesActivityFilter(tx, actor, 'applications.review', input['filter[activity_id]']),
    )
    .where(matchesStatus(input['filter[status]']))
    .where(
      matchesPersonOrActivity(input['filter[search]'], {
        person: 'applications.person_id',
        activity: 'applications.activity_id',
      }),
    )
    .orderBy(ordering(SORTS, input.sort ?? 'created_at', 'applications.id'));

  return presentPage(await paginate(query, input, PAGE_SIZES.rows, 'applications.id'), (row) => ({
    ...row,
    created_at: row.applied_at.toISOString(),
    waitlisted: row.waitlist_position !== null,
    child_age: row.guardian_consent_at && row.birthday ? ageOn(tx.today, row.birthday) : null,
    guardian_consent: row.guardian_consent_at && {
      given_at: row.guardian_consent_at.toISOString(),
      terms: row.accepted_terms,
    },
    answer_due_at: row.is_urgent
      ? addBusinessHours(tx.tenant.time_zone, row.queued_at, PROMISED_HOURS).toISOString()
      : null,
  }));
}

export const adminRoutes = implement<typeof adminApplicationsApi>({
  list: handle(adminApplicationsApi.list, listManaged),

  ofActivity: handle(adminApplicationsApi.ofActivity, (tx, actor, { id, ...query }) =>
    listManaged(tx, actor, { ...query, 'filter[activity_id]': id }),
  ),

  candidates: handle(adminApplicationsApi.candidates, async (tx, actor, input) => {
    await requireManaged(tx, actor, 'applications.review', [input.id]);

    const query = selectCandidates(tx, input.id)
      .where(isActive(tx))
      .where(isKnownTo(actor))
      .where('people.id', '!=', personIdOf(actor))
      .where(matchesPerson('people.id', input['filter[search]'] ?? ''));

    return paginate(query, input, PAGE_SIZES.cards);
  }),

  add: handle(adminApplicationsApi.add, withCount(addPeople)),

  decide: handle(adminApplicationsApi.decide, withCount(decideApplications)),
});
