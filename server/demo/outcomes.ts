import type { Activity } from '@contract/api/activities';
import { ActivityStatus } from '@contract/rules/activities';
import { ACCEPTED_STATUSES } from '@contract/rules/applications';
import { addDays, HOUR_MS } from '@contract/time';
import { fromWallClock } from '@contract/wall-clock';

import type { Person } from '../actor';
import { isAnyOf } from '../db/lists';
import { createTx, type Tx } from '../db/tx';
import { createActivity, updateActivity } from '../modules/activities';
import { apply } from '../modules/applications';
import { markAttendance } from '../modules/attendance';
import { closeOutActivity } from '../modules/results';
import { answerSurvey, reviewExperiences } from '../modules/surveys';
import {
  NIGHT_SHIFT,
  NIGHT_SHIFT_COMMENTS,
  NIGHT_SHIFT_SURVEY,
  type Outcome,
  OUTCOMES,
} from './outcomes-content';
import { addResultPictures } from './outcomes-pictures';
import { PLACES } from './places';
import type { Stage } from './stage';
import { cycle, daysAgo } from './story';

const NIGHT_SHIFT_DAYS_AGO = 3;
const NOTICE_DAYS = 15;

/** Of the comments on each activity, so many are approved. The later ones still wait. */
const APPROVED = 2;

const hoursAfter = (tx: Tx, { activity_to }: Activity, hours: number) =>
  createTx(tx.db, tx.tenant, new Date(Date.parse(activity_to ?? '') + hours * HOUR_MS));

async function comment(
  { tx, cast }: Stage,
  activity: Activity,
  people: Person[],
  comments: Outcome['comments'],
): Promise<number[]> {
  const shared: number[] = [];

  for (const [index, [satisfaction, commentary]] of comments.entries()) {
    const person = cycle(people, index);
    const share_comment = satisfaction > (person.id === cast.volunteer.id ? 4 : 3);

    const { id } = await answerSurvey(hoursAfter(tx, activity, 10 + 9 * index), person, {
      activity_id: activity.id,
      participated: true,
      satisfaction,
      commentary,
      share_comment,
      formsSend: activity.survey.fields
        .filter(({ isRequired }) => isRequired)
        .map(({ id, options }) => ({ id, value: options[index % 2]?.value ?? '4' })),
    });

    if (share_comment) shared.push(id);
  }

  return shared;
}

async function wrapUp(stage: Stage, { title, comments, results }: Outcome): Promise<void> {
  const { tx, cast } = stage;
  const activity = await stage.activity(title);
  const then = hoursAfter(tx, activity, 1);

  const seats = await tx.db
    .selectFrom('applications')
    .innerJoin('people', 'people.id', 'applications.person_id')
    .select(['applications.id', 'person_id', 'role'])
    .where('activity_id', '=', activity.id)
    .where(isAnyOf('status', ACCEPTED_STATUSES))
    .orderBy('applications.id')
    .execute();

  const people = seats.map(({ person_id: id, role }): Person => ({ kind: 'person', id, role }));

  await markAttendance(then, cast.admin, {
    ids: seats.map(({ id }) => id),
    attendance: 'attended',
  });

  const shared = await comment(stage, activity, people, comments);

  await reviewExperiences(tx, cast.admin, { ids: shared.slice(0, APPROVED), state: 'approved' });
  await closeOutActivity(then, cast.admin, { id: activity.id, ...results });
}

/** From 20:00 to midnight, with automatic hours, a roll call half taken and the volunteer's survey due. */
async function createNightShift(stage: Stage): Promise<void> {
  const { tx, cast } = stage;
  const day = addDays(tx.today, -NIGHT_SHIFT_DAYS_AGO);
  const announced = daysAgo(tx, NOTICE_DAYS);
  const people = [cast.volunteer, ...cast.crowd.slice(20, 28)];

  const activity = await createActivity(announced, cast.captain, {
    ...NIGHT_SHIFT,
    cause_id: (await stage.activity('Despensas para el invierno')).cause?.id,
    status: ActivityStatus.open,
    acceptance: 'automatic',
    automate_hours_calculation: true,
    quota: 12,
    locations: [PLACES.shelter[tx.tenant.country]],
    deadline: addDays(day, -1),
    activity_from: fromWallClock(tx.tenant.time_zone, `${day}T20:00`),
    activity_to: fromWallClock(tx.tenant.time_zone, `${addDays(day, 1)}T00:00`),
    survey: { fields: NIGHT_SHIFT_SURVEY },
  });

  const ids: number[] = [];
  for (const person of people)
    ids.push(
      (
        await apply(announced, person, {
          activity_id: activity.id,
          postulation_reason: 'Salgo tarde y este horario me queda bien.',
        })
      ).id,
    );

  const then = hoursAfter(tx, activity, 1);

  await markAttendance(then, cast.captain, { ids: ids.slice(0, 5), attendance: 'attended' });
  await markAttendance(then, cast.captain, { ids: ids.slice(5, 6), attendance: 'no-show' });
  await updateActivity(then, cast.captain, { id: activity.id, status: ActivityStatus.finished });
  await comment(stage, activity, people.slice(1), NIGHT_SHIFT_COMMENTS);
}

/** What followed the past activities: attendance, surveys, experiences and results. */
export async function createOutcomes(stage: Stage): Promise<void> {
  for (const outcome of OUTCOMES) await wrapUp(stage, outcome);

  await createNightShift(stage);
  await addResultPictures(stage);
}
