import type { Activity } from '@contract/api/activities';
import type { applicationsApi } from '@contract/api/applications';
import type { InputOf } from '@contract/endpoint';
import { problem } from '@contract/problems';
import {
  type ApplicationStatus,
  applyRefusal,
  needsComment,
  statusAfterWithdrawing,
  withdrawRefusal,
} from '@contract/rules/applications';

import { type Actor, requirePerson } from '../../actor';
import type { Tx } from '../../db/tx';
import { conflict, forbidden, found, invalid } from '../../refusal';
import { loadActivity, lockActivity } from '../activities';
import { lockCaller } from '../people';
import { keepAnswers } from '../questions';
import { enrol, type Statement } from './enrol';
import { companionsOf } from './family';
import { moveApplications } from './seats';

type Api = typeof applicationsApi;
type Submission = Omit<InputOf<Api['apply']>, 'user_id' | 'policy_accept'>;

export interface Standing {
  id: number;
  status: ApplicationStatus;
}

function statementOf({ tenant }: Tx, activity: Activity, input: Submission): Statement {
  const { postulation_reason: comment = '', forms = [] } = input;

  if (needsComment(tenant) && comment === '') {
    throw invalid({ postulation_reason: problem('comment_required') });
  }

  return {
    comment,
    answers: JSON.stringify(keepAnswers('forms', activity.form.fields, forms)),
    accepted_terms: activity.terms_and_conditions,
    pending_confirmation: null,
    guardian_consent_at: null,
  };
}

export async function lockAsOwn(tx: Tx, actor: Actor, activityId: number): Promise<Activity> {
  await lockActivity(tx, activityId);

  return loadActivity(tx, requirePerson(actor), activityId);
}

export async function apply(tx: Tx, actor: Actor, input: Submission): Promise<Standing> {
  // Lock order: the person before the activity, as in a deactivation.
  await lockCaller(tx, requirePerson(actor));

  const activity = await lockAsOwn(tx, actor, input.activity_id);

  if (activity.premium_locked) throw forbidden('premium_required');

  const refusal = applyRefusal(activity, tx.today);
  if (refusal) throw conflict(refusal);

  const { id: personId } = requirePerson(actor);

  const { ids, status } = await enrol(tx, activity, {
    personIds: [personId],
    companions: await companionsOf(tx, personId, activity, input),
    statement: statementOf(tx, activity, input),
    slotIds: input.slot_ids,
  });

  return { id: found(ids[0]), status };
}

/** Says yes to having been added, with one's own answers, or to the new dates. Twice is harmless. */
export async function confirm(
  tx: Tx,
  actor: Actor,
  input: Omit<InputOf<Api['confirm']>, 'user_id'>,
): Promise<Standing> {
  const activity = await lockAsOwn(tx, actor, input.activity_id);
  const { activity_user_id: id, activity_user_status: status } = activity;
  if (id === null || status === null) throw conflict('not_enrolled');

  const needsConsent = activity.pending_confirmation === 'consent';
  if (needsConsent && !input.policy_accept)
    throw invalid({ policy_accept: problem('policy_required') });

  await tx.db
    .updateTable('applications')
    .set(needsConsent ? statementOf(tx, activity, input) : { pending_confirmation: null })
    .where('id', '=', id)
    .execute();

  // A guardian answers for their children.
  await tx.db
    .updateTable('applications')
    .set({ pending_confirmation: null })
    .where('booked_with', '=', id)
    .where('guardian_consent_at', 'is not', null)
    .execute();

  return { id, status };
}

export async function withdraw(
  tx: Tx,
  actor: Actor,
  input: { activity_id: number },
): Promise<Standing> {
  const activity = await lockAsOwn(tx, actor, input.activity_id);

  const refusal = withdrawRefusal(activity);
  if (refusal || activity.activity_user_id === null) throw conflict(refusal ?? 'not_enrolled');

  const status = statusAfterWithdrawing(activity.activity_user_status);
  await moveApplications(tx, { ids: [activity.activity_user_id], status, cause: 'withdrawn' });

  return { id: activity.activity_user_id, status };
}

export async function setArchived(
  { db }: Tx,
  actor: Actor,
  { activity_id, archived }: Omit<InputOf<Api['archive']>, 'user_id'>,
): Promise<void> {
  found(
    await db
      .updateTable('applications')
      .set({ is_archived: archived })
      .where('activity_id', '=', activity_id)
      .where('person_id', '=', requirePerson(actor).id)
      .returning('id')
      .executeTakeFirst(),
  );
}
