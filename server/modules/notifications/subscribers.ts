import { sql } from 'kysely';

import { ActivityStatus, CURRENT_STATUSES, movesDates } from '@contract/rules/activities';
import { ACCEPTED_STATUSES, ApplicationStatus, isAccepted } from '@contract/rules/applications';
import type { NotificationKind } from '@contract/rules/notifications';

import { isAnyOf } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { type ActivityChange, activityChanged } from '../activities';
import { applicationsMoved, type Cause, type Move } from '../applications';
import { partsTaken } from '../attendance';
import { hoursReviewed, missedEverySlot } from '../hours';
import { selectGroup } from './audiences';
import { certificateSubscribers } from './certificates';
import { commentSubscribers } from './comments';
import { leadSubscribers } from './leads';
import { notificationWriter } from './mail';
import { sendMessage } from './messages';
import { notify } from './notify';
import { organizationSubscribers } from './organizations';
import { planSubscribers } from './plans';
import { shiftSubscribers } from './shifts';

function kindOfMove(cause: Cause, { from, to, isWaiting }: Move): NotificationKind | null {
  switch (cause) {
    case 'applied':
      if (isAccepted(to)) return 'selected';
      return isWaiting ? 'waitlisted' : 'received';
    case 'added':
      return isWaiting ? 'addedToLine' : 'added';
    case 'promoted':
      return isAccepted(to) ? 'promoted' : 'promotedToReview';
    case 'decided':
      if (to === ApplicationStatus.notSelected) return 'notSelected';
      return isAccepted(to) && !isAccepted(from) ? 'selected' : null;
    case 'withdrawn':
    case 'advanced':
      return null;
  }
}

const whereabouts = ({ modality, locations }: ActivityChange['after']) =>
  JSON.stringify([modality, locations.map(({ address }) => address)]);

/** Only what would change someone's plans: a corrected title is no news. */
function kindOfChange({ before, after }: ActivityChange): NotificationKind | null {
  if (!CURRENT_STATUSES.includes(after.status)) return null;
  if (before.cancelled_at !== null) return 'reinstated';
  if (movesDates(before, after)) return 'datesChanged';

  return whereabouts(before) === whereabouts(after) ? null : 'changed';
}

const hasShiftsAhead = ({ now }: Tx) => sql<boolean>`exists (
  select from bookings join slots on slots.id = slot_id
  where application_id = applications.id and state = 'seated' and attendance is null and starts_at > ${now})`;

/** Asks each person once, whether it was their last attendance or the activity's end that came first. */
async function askForSurveys(tx: Tx, column: 'id' | 'activity_id', ids: number[]): Promise<void> {
  const due = await tx.db
    .selectFrom('applications')
    .select(['person_id', 'activity_id'])
    .where(isAnyOf(column, ids))
    .where(isAnyOf('status', ACCEPTED_STATUSES))
    .where(missedEverySlot('applications.id'), '=', false)
    .$if(column === 'id', (all) => all.where(hasShiftsAhead(tx), '=', false))
    .where(
      sql<boolean>`not exists (select from survey_responses where application_id = applications.id)`,
    )
    .where(
      sql<boolean>`not exists (
      select from notifications where kind = 'surveyDue'
        and activity_id = applications.activity_id and person_id = applications.person_id)`,
    )
    .execute();

  await notify(
    tx,
    due.map((application) => ({ ...application, kind: 'surveyDue' })),
  );
}

async function tellOfChange(tx: Tx, change: ActivityChange): Promise<void> {
  const { before, after, notice } = change;

  const findEnrolled = async () =>
    (await selectGroup(tx, after.id, 'enrolled').execute()).map(({ id }) => id);

  if (notice)
    return sendMessage(tx, { ...notice, activityId: after.id, personIds: await findEnrolled() });

  const hasFinished =
    CURRENT_STATUSES.includes(before.status) && after.status === ActivityStatus.finished;
  if (hasFinished) return askForSurveys(tx, 'activity_id', [after.id]);

  const kind = kindOfChange(change);
  if (!kind) return;

  await notify(
    tx,
    (await findEnrolled()).map((id) => ({ person_id: id, kind, activity_id: after.id })),
  );
}

const HOURS_KINDS = {
  validated: 'hoursValidated',
  rejected: 'hoursRejected',
  corrected: 'hoursCorrected',
  voided: 'hoursVoided',
} as const;

export const subscribers = [
  notificationWriter,
  ...planSubscribers,
  ...certificateSubscribers,
  ...commentSubscribers,
  ...shiftSubscribers,
  ...leadSubscribers,

  activityChanged.subscriber(tellOfChange),

  applicationsMoved.subscriber((tx, { cause, moves, byId }) =>
    notify(
      tx,
      moves.flatMap((move) => {
        const kind = kindOfMove(cause, move);

        return kind
          ? { kind, person_id: move.personId, activity_id: move.activityId, actor_id: byId }
          : [];
      }),
    ),
  ),

  partsTaken.subscriber((tx, { applicationIds }) => askForSurveys(tx, 'id', applicationIds)),

  // Several entries of one person in one activity are one piece of news.
  hoursReviewed.subscriber((tx, { verdict, entries }) => {
    const distinct = new Map(
      entries.map((entry) => [`${entry.person_id} ${entry.activity_id}`, entry]),
    );

    return notify(
      tx,
      [...distinct.values()].map(({ id, person_id, activity_id }) => ({
        kind: HOURS_KINDS[verdict],
        person_id,
        activity_id,
        ...(verdict !== 'validated' && { entry_id: id }),
      })),
    );
  }),

  // Last, so that someone hears of their seat before they are asked for its contract.
  ...organizationSubscribers,
];
