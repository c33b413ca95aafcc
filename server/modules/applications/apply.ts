import type { applicationsApi } from '@contract/api/applications';
import type { InputOf } from '@contract/endpoint';
import { problem } from '@contract/problems';
import {
  ApplicationStatus,
  applyRefusal,
  needsComment,
  statusAfterWithdrawing,
  withdrawRefusal,
} from '@contract/rules/applications';

import { type Actor, requirePerson } from '../../actor';
import type { Tx } from '../../db/tx';
import { conflict, invalid } from '../../refusal';
import { loadActivity, lockActivity } from '../activities';
import { keepAnswers } from '../questions';
import { moveApplications, requestSlots } from './seats';

type Submission = Omit<InputOf<typeof applicationsApi.apply>, 'user_id' | 'policy_accept'>;

export interface Standing {
  id: number;
  status: ApplicationStatus;
}

export async function apply(tx: Tx, actor: Actor, input: Submission): Promise<Standing> {
  const { activity_id: activityId, postulation_reason: comment = '', forms = [] } = input;
  const person = requirePerson(actor);

  await lockActivity(tx, activityId);
  const activity = await loadActivity(tx, person, activityId);

  const refusal = applyRefusal(activity, tx.today);
  if (refusal) throw conflict(refusal);

  if (needsComment(tx.tenant) && comment === '') {
    throw invalid({ postulation_reason: problem('comment_required') });
  }

  const submitted = {
    status: ApplicationStatus.applied,
    comment,
    answers: JSON.stringify(keepAnswers('forms', activity.form.fields, forms)),
    accepted_terms: activity.terms_and_conditions,
    applied_at: tx.now,
  };

  const { id } = await tx.db
    .insertInto('applications')
    .values({ ...submitted, activity_id: activityId, person_id: person.id })
    .onConflict((clash) => clash.constraint('one_application_each').doUpdateSet(submitted))
    .returning('id')
    .executeTakeFirstOrThrow();

  await requestSlots(tx, id, activityId);
  if (activity.acceptance === 'review') return { id, status: ApplicationStatus.applied };

  await moveApplications(tx, [id], ApplicationStatus.selected);

  return { id, status: ApplicationStatus.selected };
}

export async function withdraw(
  tx: Tx,
  actor: Actor,
  input: { activity_id: number },
): Promise<Standing> {
  await lockActivity(tx, input.activity_id);
  const activity = await loadActivity(tx, requirePerson(actor), input.activity_id);

  const refusal = withdrawRefusal(activity);
  if (refusal || activity.activity_user_id === null) throw conflict(refusal ?? 'not_enrolled');

  const status = statusAfterWithdrawing(activity.activity_user_status);
  await moveApplications(tx, [activity.activity_user_id], status);

  return { id: activity.activity_user_id, status };
}
