import type { Activity } from '@contract/api/activities';
import type { ActivityChanges, NewActivity } from '@contract/api/admin/activities';
import { problem } from '@contract/problems';
import { ActivityStatus, movesDates, planProblems } from '@contract/rules/activities';
import { hasFlag } from '@contract/tenant';

import { type Actor, requireScope } from '../../actor';
import { isAnyOf } from '../../db/lists';
import { saveInOrder } from '../../db/ordered-rows';
import type { Tx } from '../../db/tx';
import { forbidden, found, foundAll, invalid, type Reasons, refuseProblems } from '../../refusal';
import { audit } from '../audit';
import {
  isRepresentative,
  organizationsOpenTo,
  ownOrganizationId,
  requireUnsuspended,
} from '../organizations';
import { saveQuestions } from '../questions';
import { lockManagedActivities } from './access';
import { activityChanged } from './events';
import { loadActivity } from './load';
import { saveOrganisers } from './organisers';
import { blankPlan, columnsOf, type Plan, planOf } from './plan';
import { checkPublishing } from './publishing';
import { saveRecordings } from './recordings';
import { followDates, statusColumns } from './status';

async function checkReferences(tx: Tx, actor: Actor, before: Plan, after: Plan): Promise<void> {
  if (after.requirements !== before.requirements && !hasFlag(tx.tenant, 'banking'))
    throw invalid({ requirements: { code: 'requirements_off' } });

  if (after.is_premium && !before.is_premium && !hasFlag(tx.tenant, 'premium'))
    throw invalid({ is_premium: { code: 'premium_off' } });

  if (after.requires_contract && after.organization_id === null)
    throw invalid({ requires_contract: { code: 'contract_needs_organization' } });

  if (after.cause_id !== null && after.cause_id !== before.cause_id) {
    found(
      await tx.db
        .selectFrom('causes')
        .select('id')
        .where('id', '=', after.cause_id)
        .executeTakeFirst(),
    );
  }

  if (after.origin_id !== null && after.origin_id !== before.origin_id) {
    found(
      await organizationsOpenTo(tx, actor).where('id', '=', after.origin_id).executeTakeFirst(),
    );
  }

  if (after.organization_id === before.organization_id) return;

  if (after.organization_id !== null) {
    found(
      await organizationsOpenTo(tx, actor)
        .where('id', '=', after.organization_id)
        .executeTakeFirst(),
    );
  } else if (isRepresentative(actor)) {
    throw invalid({ organization_id: problem('required') });
  }
}

async function saveFilterValues({ db }: Tx, activityId: number, valueIds: number[]): Promise<void> {
  await db.deleteFrom('activity_filter_values').where('activity_id', '=', activityId).execute();
  if (valueIds.length === 0) return;

  const values = await db
    .selectFrom('filter_values')
    .select('id')
    .where(isAnyOf('id', valueIds))
    .execute();

  await db
    .insertInto('activity_filter_values')
    .values(foundAll(values, valueIds).map(({ id }) => ({ activity_id: activityId, value_id: id })))
    .execute();
}

/** Saves what hangs from an activity, and returns the columns of its one slot. */
async function saveParts(tx: Tx, activityId: number, plan: Plan) {
  const locations = plan.locations.map(
    ({ id, address, location_lat = null, location_lng = null }) => ({
      id,
      columns: { address, latitude: location_lat, longitude: location_lng },
    }),
  );

  const [firstLocationId = null] = await saveInOrder(
    tx,
    'locations',
    { activity_id: activityId },
    locations,
  );
  await saveQuestions(tx, { section: 'application', activityId }, plan.form.fields);
  await saveQuestions(tx, { section: 'survey', activityId }, plan.survey.fields);
  await saveFilterValues(tx, activityId, plan.filter_value_ids);

  const { starts_at, ends_at } = columnsOf(plan);

  return { starts_at, ends_at, quota: plan.quota, location_id: firstLocationId };
}

/** Saves the lists that are no part of the plan, where they were sent. */
async function saveLists(
  tx: Tx,
  actor: Actor,
  id: number,
  { recordings, organiser_ids, organization_id }: Plan & ActivityChanges,
): Promise<void> {
  if (recordings) await saveRecordings(tx, id, recordings);
  if (organiser_ids) await saveOrganisers(tx, actor, { id, organization_id }, organiser_ids);
}

/** Stores a new activity, with the actor as its organiser. */
export async function insertActivity(tx: Tx, actor: Actor, plan: Plan): Promise<number> {
  refuseProblems(planProblems(plan));

  const { id } = await tx.db
    .insertInto('activities')
    .values({
      ...columnsOf(plan),
      ...statusColumns(tx, plan, ActivityStatus.draft, plan.status),
      created_at: tx.now,
    })
    .returning('id')
    .executeTakeFirstOrThrow();

  const slot = await saveParts(tx, id, plan);
  await tx.db
    .insertInto('slots')
    .values({ ...slot, activity_id: id })
    .execute();

  if (actor.kind === 'person') {
    await tx.db
      .insertInto('activity_organisers')
      .values({ activity_id: id, person_id: actor.id })
      .execute();
  }

  return id;
}

/** A representative's activities are for their own organization. */
async function impliedOrganization(tx: Tx, actor: Actor): Promise<number | null> {
  if (!isRepresentative(actor)) return null;

  const id = await ownOrganizationId(tx, actor);
  if (id === null) throw forbidden('no_organization');

  await requireUnsuspended(tx, id);

  return id;
}

export async function createActivity(tx: Tx, actor: Actor, input: NewActivity): Promise<Activity> {
  requireScope(tx.tenant, actor, 'activities.manage');

  const blank = { ...blankPlan(tx.tenant), organization_id: await impliedOrganization(tx, actor) };
  const plan = { ...blank, ...input };

  await checkReferences(tx, actor, blank, plan);
  await checkPublishing(tx, actor, { status: ActivityStatus.draft }, plan);
  const id = await insertActivity(tx, actor, plan);
  await saveLists(tx, actor, id, plan);
  await audit(tx, actor, [
    { kind: 'activity.created', subjectId: id, details: { status: plan.status } },
  ]);

  return loadActivity(tx, actor, id);
}

/** The dates and quota of an activity with shifts are theirs, and change only through them. */
function overridesOfSlots(current: Activity, plan: Plan): Reasons {
  const timeOf = (instant: string | null) => instant && Date.parse(instant);

  const fields = [
    ...(['activity_from', 'activity_to'] as const).filter(
      (field) => timeOf(plan[field]) !== timeOf(current[field]),
    ),
    ...(plan.quota === current.quota ? [] : ['quota']),
  ];

  return Object.fromEntries(fields.map((field) => [field, { code: 'follows_slots' }]));
}

export async function updateActivity(
  tx: Tx,
  actor: Actor,
  { id, ...changes }: ActivityChanges & { id: number },
): Promise<Activity> {
  await lockManagedActivities(tx, actor, 'activities.manage', [id]);

  const current = await loadActivity(tx, actor, id);
  const plan = { ...planOf(current), ...changes };

  refuseProblems(planProblems(plan));
  await checkReferences(tx, actor, planOf(current), plan);
  await checkPublishing(tx, actor, current, plan);

  if (current.slot_summary) refuseProblems(overridesOfSlots(current, plan));

  if (plan.quota !== 0 && plan.quota < current.occupied_quota) {
    throw invalid({ quota: problem('quota_below_taken', { taken: current.occupied_quota }) });
  }

  const slot = await saveParts(tx, id, plan);
  const newStatus =
    plan.status !== current.status && statusColumns(tx, plan, current.status, plan.status);

  await tx.db
    .updateTable('activities')
    .set({ ...columnsOf(plan), ...newStatus })
    .where('id', '=', id)
    .execute();
  if (!current.slot_summary)
    await tx.db.updateTable('slots').set(slot).where('activity_id', '=', id).execute();
  await saveLists(tx, actor, id, plan);

  const details = { fields: Object.keys(changes), status: plan.status };
  await audit(tx, actor, [{ kind: 'activity.updated', subjectId: id, details }]);

  await activityChanged.emit(tx, { before: current, after: await loadActivity(tx, actor, id) });
  if (changes.status === undefined && movesDates(current, plan)) await followDates(tx, [id]);

  return loadActivity(tx, actor, id);
}
