import { type InferResult, sql } from 'kysely';

import type { applicationsApi, MyActivity } from '@contract/api/applications';
import type { InputOf } from '@contract/endpoint';
import { type Page, PAGE_SIZES } from '@contract/replies';
import { ActivityStatus } from '@contract/rules/activities';
import {
  ACCEPTED_STATUSES,
  type ApplicationStatus,
  LIVE_STATUSES,
  statusesOfFilter,
} from '@contract/rules/applications';
import type { CertificateState } from '@contract/rules/certificates';
import { splitHours, toHours } from '@contract/rules/hours';
import { isTask, organiserStep, stagesDone, volunteerStep } from '@contract/rules/progress';
import { hasFlag } from '@contract/tenant';

import type { Actor } from '../../actor';
import { isAnyOf, isInList, ordering, paginate, presentPage } from '../../db/lists';
import type { Tx } from '../../db/tx';
import {
  ACTIVITY_SORTS,
  inScope,
  presentActivity,
  selectActivities,
  undecidedCount,
} from '../activities';
import { minutesIn } from './queries';

type Api = typeof applicationsApi;

/** Activities, each with what one person has done in it. */
function selectWithHours(tx: Tx, personId: number) {
  return selectActivities(tx, personId).select([
    minutesIn('validated').as('validated_minutes'),
    minutesIn('pending').as('pending_minutes'),
    minutesIn('rejected').as('rejected_minutes'),
  ]);
}

function presentProgress(tx: Tx, row: InferResult<ReturnType<typeof selectWithHours>>[number]) {
  const activity = presentActivity(tx, row);
  const hours = {
    logged: row.validated_minutes + row.pending_minutes,
    rejected: row.rejected_minutes,
  };

  return {
    ...activity,
    hoursTotal: toHours(row.validated_minutes),
    hoursPending: toHours(row.pending_minutes),
    stages_done: stagesDone(activity, hours.logged),
    next_step: volunteerStep(activity, hasFlag(tx.tenant, 'has_hours') ? hours : null, tx.now),
  };
}

/** The rule that names the next step lives in the contract, so one person's seats are read through it. */
async function idsWithTask(tx: Tx, personId: number): Promise<number[]> {
  const seats = await selectWithHours(tx, personId)
    .where(isAnyOf('applications.status', ACCEPTED_STATUSES))
    .execute();

  return seats.filter((row) => isTask(presentProgress(tx, row).next_step)).map(({ id }) => id);
}

const certificateState = sql<CertificateState | null>`(
  select state from certificates where application_id = applications.id and is_latest)`;

export async function listMine(
  tx: Tx,
  _: Actor,
  input: InputOf<Api['mine']>,
): Promise<Page<MyActivity>> {
  const taskIds = input['filter[actions]'] ? await idsWithTask(tx, input.id) : undefined;

  const query = selectWithHours(tx, input.id)
    .leftJoin('survey_responses', 'survey_responses.application_id', 'applications.id')
    .select(['applications.comment', 'applications.is_archived', 'commentary', 'participated'])
    .select(certificateState.as('certificate'))
    .where('applications.person_id', '=', input.id)
    .$narrowType<{
      application_id: number;
      activity_user_status: ApplicationStatus;
      comment: string;
      is_archived: boolean;
    }>()
    .where('applications.is_archived', '=', input['filter[archived]'] ?? false)
    .where(
      isInList('activities.status', input['filter[activities.status]'] ?? input['filter[status]']),
    )
    .where(isAnyOf('applications.status', statusesOfFilter(input['filter[status_postulation]'])))
    .where(taskIds ? isAnyOf('activities.id', taskIds) : sql<boolean>`true`)
    .orderBy(ordering(ACTIVITY_SORTS, input.sort ?? '-activity_from', 'activities.id'));

  return presentPage(await paginate(query, input, PAGE_SIZES.rows), (row) => {
    const { hours, minutes } = splitHours(toHours(row.validated_minutes));

    return {
      ...presentProgress(tx, row),
      status_postulation: row.activity_user_status,
      volunteering_id: row.application_id,
      comment: row.comment,
      commentary: row.commentary,
      participated: row.participated,
      archived: row.is_archived,
      hasCertificate: row.certificate === 'valid',
      certificate_revoked: row.certificate === 'revoked',
      hoursIndividual: hours,
      minutesIndividual: minutes,
    };
  });
}

const markedCount = sql<number>`(
  select count(*) from slots join bookings on slot_id = slots.id
  where activity_id = activities.id and attendance is not null)`;

const pendingEntries = sql<number>`(
  select count(*) from hour_entries where activity_id = activities.id and state = 'pending')`;

/** What a person runs or has joined: what is still to come first, soonest first, then the rest, latest first. */
export async function listProjects(tx: Tx, actor: Actor, input: InputOf<Api['projects']>) {
  const isOrganiser = sql<boolean>`exists (
    select from activity_organisers where activity_id = activities.id and person_id = ${input.id}
      and ${inScope(tx, actor, 'activities.manage', 'activities.id')})`;
  const hasJoined = sql<boolean>`(applications.status = any(${LIVE_STATUSES}) and not applications.is_archived)`;
  const isOver = sql<boolean>`activities.status >= ${sql.lit(ActivityStatus.finished)}`;

  const parts = { organiser: isOrganiser, volunteer: hasJoined };
  const part = input['filter[part]'];

  const query = selectWithHours(tx, input.id)
    .select([
      isOrganiser.as('is_organiser'),
      undecidedCount.as('undecided'),
      markedCount.as('marked'),
      pendingEntries.as('pendingHours'),
    ])
    // Narrows by index to what the next line could match.
    .where(
      sql<boolean>`activities.id = any(array(
        select activity_id from applications where person_id = ${input.id}
        union select activity_id from activity_organisers where person_id = ${input.id}))`,
    )
    .where(part ? parts[part] : sql<boolean>`(${isOrganiser} or ${hasJoined})`)
    .where('activities.status', '!=', ActivityStatus.archived)
    .orderBy(
      sql`${isOver}, case when not ${isOver} then starts_at end, starts_at desc, activities.id`,
    );

  return presentPage(await paginate(query, input, PAGE_SIZES.cards), (row) => {
    const project = presentProgress(tx, row);
    const work = { ...row, pendingHours: hasFlag(tx.tenant, 'has_hours') ? row.pendingHours : 0 };

    return {
      ...project,
      is_organiser: row.is_organiser,
      organiser_step: row.is_organiser ? organiserStep(project, work, tx.now) : null,
    };
  });
}
