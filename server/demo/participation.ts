import type { Activity } from '@contract/api/activities';
import type { Answer } from '@contract/api/questions';
import { ActivityStatus } from '@contract/rules/activities';
import { ApplicationStatus, isAccepted } from '@contract/rules/applications';
import { hasFlag } from '@contract/tenant';

import type { Person } from '../actor';
import type { Tx } from '../db/tx';
import { apply, decideApplications, enrol } from '../modules/applications';
import { correctHours, logHours, rejectHours, validateHours } from '../modules/hours';
import type { DemoActivity } from './activities';
import type { Cast } from './people';
import { cycle, daysAgo } from './story';

const RECENT_DAYS = 10;
const LONG_AGO_DAYS = 30;

const MOTIVES = [
  'Participé el año pasado y me quedé con ganas de más.',
  'Vivo cerca y quiero conocer mejor a la gente de la zona.',
  'Es mi primera vez. Voy con dos personas de mi equipo.',
  'Es una causa que me toca de cerca.',
  'Tengo algo de experiencia y puedo coordinar un grupo.',
];

const WORK_DONE = [
  'Jornada completa con mi equipo.',
  'Preparación de materiales y cierre.',
  'Recibí a las familias y apoyé en la actividad.',
  'Coordiné un grupo de cinco personas.',
];

interface Scene {
  demo: DemoActivity;
  activity: Activity;
  cast: Cast;
  owner: Person;
  /** Varies who takes part, and what they write. */
  seed: number;
}

export function answersTo(activity: Pick<Activity, 'form'>, position: number): Answer[] {
  return activity.form.fields
    .filter(({ isRequired }) => isRequired)
    .map(({ id, options }) => ({
      id,
      value: options.length > 0 ? cycle(options, position).value : '4',
    }));
}

/** Each applies on a day of their own, and the owner then answers them together. */
async function join(tx: Tx, scene: Scene, people: Person[], status: ApplicationStatus) {
  const { demo, activity, owner } = scene;
  const isFresh = status === ApplicationStatus.applied;
  const answeredDaysAgo = Math.max(-demo.startsIn, 0) + 5;
  const ids: number[] = [];

  for (const person of people) {
    const then = daysAgo(tx, isFresh ? (person.id % 7) / 1.5 : answeredDaysAgo + (person.id % 9));

    const application = await apply(then, person, {
      activity_id: activity.id,
      postulation_reason: cycle(MOTIVES, person.id),
      forms: answersTo(activity, person.id),
    });

    if (application.status !== status) ids.push(application.id);
  }

  if (ids.length > 0)
    await decideApplications(daysAgo(tx, answeredDaysAgo), owner, {
      ids,
      status_postulation: status,
    });
}

/** As one team, which takes far fewer statements. Few will read the applications of an old activity. */
async function joinAsTeam(tx: Tx, { demo, activity, owner, seed }: Scene, people: Person[]) {
  const then = daysAgo(tx, 8 - demo.startsIn);

  const { ids } = await enrol(then, activity, {
    personIds: people.map(({ id }) => id),
    statement: {
      comment: cycle(MOTIVES, seed),
      answers: '[]',
      accepted_terms: activity.terms_and_conditions,
      pending_confirmation: null,
      guardian_consent_at: null,
    },
  });

  await decideApplications(then, owner, { ids, status_postulation: ApplicationStatus.completed });
}

async function work(tx: Tx, scene: Scene, people: Person[], daysEarlier: number) {
  const { demo, activity, owner, cast } = scene;
  const then = daysAgo(tx, daysEarlier);
  const entries = new Map<Person, number>();

  for (const person of people) {
    const id = await logHours(then, person, {
      activity_id: activity.id,
      hours: demo.hours - cycle([0, 0, 0.25, 0, 0.5], person.id),
      activity_day: then.today,
      commentary: cycle(WORK_DONE, person.id + daysEarlier),
      paid_time: person.id % 3 === 0,
    });

    entries.set(person, id);
  }

  const doubted = [...entries].flatMap(([person, id]) => (person.id % 8 === 0 ? id : []));

  if (daysEarlier > RECENT_DAYS) {
    await validateHours(then, owner, { ids: [...entries.values()] });
  } else if (doubted.length > 0) {
    await rejectHours(then, owner, {
      ids: doubted,
      reason: 'La lista de asistencia marca una hora menos.',
    });
  }

  const ownId = entries.get(cast.volunteer);

  if (ownId && demo.cause === 'river') {
    await correctHours(then, owner, {
      id: ownId,
      hours: demo.hours + 1,
      reason: 'Se quedó a cargar el camión.',
    });
  }
}

/** Fills an activity with applications, decisions and, once it has begun, hours. */
export async function takePart(tx: Tx, scene: Scene): Promise<void> {
  const { demo, activity, cast, seed } = scene;
  const { applied, selected, completed } = ApplicationStatus;

  const isOver = demo.status >= ActivityStatus.finished && demo.startsIn < -RECENT_DAYS;
  const takesReview = activity.acceptance === 'review';
  const undecided = takesReview ? (demo.undecided ?? 0) : 0;
  const mine = demo.mine === applied && !takesReview ? selected : demo.mine;

  const crowd = Array.from({ length: demo.seated + undecided }, (_, index) =>
    cycle(cast.crowd, seed * 5 + index),
  );
  const seated = crowd.slice(0, demo.seated);

  // First, so that there is still a seat to be given or refused.
  if (mine !== undefined) await join(tx, scene, [cast.volunteer], mine);

  if (isOver && demo.startsIn < -LONG_AGO_DAYS) await joinAsTeam(tx, scene, seated);
  else await join(tx, scene, seated, isOver ? completed : selected);

  await join(tx, scene, crowd.slice(demo.seated), applied);

  const workers = mine !== undefined && isAccepted(mine) ? [cast.volunteer, ...seated] : seated;
  if (demo.startsIn >= 0 || workers.length === 0 || !hasFlag(tx.tenant, 'has_hours')) return;

  if (!demo.extra?.continuous_activity) return work(tx, scene, workers, -demo.startsIn);

  await work(tx, scene, workers, -demo.startsIn - 2);
  for (const daysEarlier of [14, 3]) await work(tx, scene, workers.slice(0, 3), daysEarlier);
}
