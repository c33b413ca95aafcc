import { applicationsApi } from '@contract/api/applications';
import type { InputOf } from '@contract/endpoint';
import { PAGE_SIZES } from '@contract/replies';
import { type ApplicationStatus, isAccepted, isEnrolled } from '@contract/rules/applications';
import { splitHours, toHours } from '@contract/rules/hours';

import type { Actor } from '../../actor';
import { isInList, ordering, paginate, presentPage } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { handle, implement } from '../../http/route';
import { wordsFor } from '../../words';
import { ACTIVITY_SORTS, loadActivity, presentActivity, selectActivities } from '../activities';
import { apply, type Standing, withdraw } from './apply';
import { minutesIn } from './queries';

async function presentOutcome(tx: Tx, actor: Actor, activityId: number, { id, status }: Standing) {
  const outcome = isAccepted(status) ? 'seated' : isEnrolled(status) ? 'received' : 'withdrawn';
  const message = wordsFor(tx.locale, 'applications')(`outcome.${outcome}`);
  const activity = await loadActivity(tx, actor, activityId);

  return {
    message,
    data: { message, id, status_postulation: status, waitlisted: false, activity },
  };
}

async function listMine(tx: Tx, _: Actor, input: InputOf<typeof applicationsApi.mine>) {
  const query = selectActivities(tx, input.id)
    .select([
      'applications.comment',
      minutesIn('validated').as('validated_minutes'),
      minutesIn('pending').as('pending_minutes'),
    ])
    .where('applications.person_id', '=', input.id)
    .$narrowType<{
      application_id: number;
      activity_user_status: ApplicationStatus;
      comment: string;
    }>()
    .where(isInList('activities.status', input['filter[activities.status]']))
    .orderBy(ordering(ACTIVITY_SORTS, input.sort ?? '-activity_from', 'activities.id'));

  return presentPage(await paginate(query, input, PAGE_SIZES.rows), (row) => {
    const hoursTotal = toHours(row.validated_minutes);
    const { hours, minutes } = splitHours(hoursTotal);

    return {
      ...presentActivity(tx, row),
      status_postulation: row.activity_user_status,
      volunteering_id: row.application_id,
      comment: row.comment,
      hoursTotal,
      hoursIndividual: hours,
      minutesIndividual: minutes,
      hoursPending: toHours(row.pending_minutes),
    };
  });
}

export const volunteerRoutes = implement<typeof applicationsApi>({
  apply: handle(applicationsApi.apply, async (tx, actor, input) =>
    presentOutcome(tx, actor, input.activity_id, await apply(tx, actor, input)),
  ),

  withdraw: handle(applicationsApi.withdraw, async (tx, actor, input) =>
    presentOutcome(tx, actor, input.activity_id, await withdraw(tx, actor, input)),
  ),

  mine: handle(applicationsApi.mine, listMine),
});
