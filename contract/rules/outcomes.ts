import { dayIn, MINUTE_MS } from '../time';
import { isAccepted, isSurveyDue } from './applications';
import { MAX_DAILY_HOURS, MINUTE_STEP, toHours } from './hours';

export const MAX_SURVEY_COMMENT = 180;

export const SATISFACTION_SCORES = [1, 2, 3, 4, 5] as const;

/** Where a comment that its author offers for the home page stands with the managers. */
export const EXPERIENCE_STATES = ['waiting', 'approved', 'hidden'] as const;

export type ExperienceState = (typeof EXPERIENCE_STATES)[number];

export const RESULT_LIMITS = {
  amount: 1_000_000_000,
  summary: 1000,
  outputs: 8,
  unit: 60,
  photos: 12,
  caption: 150,
} as const;

/** What a manager has to know about someone's hours after marking their attendance. */
export const CREDIT_NOTES = [
  'no_duration',
  'already_logged',
  'day_full',
  'own_attendance',
  'keeps_hours',
] as const;

export type CreditNote = (typeof CREDIT_NOTES)[number];

type Moment = Date | string | null;

interface Held {
  activity_from: Moment;
  cancelled_at: Moment;
}

interface Calendar {
  today: string;
  timeZone: string;
}

/** Why nobody can be said to have taken part in an activity, if so. The screens and the server both ask here. */
export function outcomeRefusal(activity: Held, { today, timeZone }: Calendar) {
  if (activity.cancelled_at !== null) return 'was_cancelled';

  const hasBegun =
    activity.activity_from === null || dayIn(timeZone, activity.activity_from) <= today;

  return hasBegun ? null : 'not_begun';
}

/** Why someone cannot answer the survey, if so. It is open earlier than the product prompts for it. */
export function surveyRefusal(
  activity: Parameters<typeof isSurveyDue>[0] & Held,
  calendar: Calendar,
) {
  if (!isAccepted(activity.activity_user_status)) return 'survey_needs_seat';
  if (activity.survey_answered) return 'survey_answered';

  // A manager may finish an activity, or someone's part in it, ahead of its dates.
  return isSurveyDue(activity, new Date(calendar.today))
    ? null
    : outcomeRefusal(activity, calendar);
}

const minutesBetween = (from: Moment = null, to: Moment = null) =>
  from === null || to === null
    ? null
    : (new Date(to).getTime() - new Date(from).getTime()) / MINUTE_MS;

const toQuarters = (minutes: number) => Math.round(minutes / MINUTE_STEP) * MINUTE_STEP;

const fitsInDay = (minutes: number | null): minutes is number =>
  minutes !== null && toHours(minutes) <= MAX_DAILY_HOURS;

/** The hours that taking part earns: the fixed ones, else the time checked in, else a slot of up to a day. */
export function creditedHours(slot: {
  estimated_minutes: number | null;
  starts_at: Moment;
  ends_at: Moment;
  arrived_at?: Moment;
  left_at?: Moment;
}): number | null {
  if (slot.estimated_minutes !== null) return toHours(slot.estimated_minutes);

  // A list that is copied from paper afterwards says who came, and not for how long.
  const isMarkedAfterwards = (minutesBetween(slot.ends_at, slot.arrived_at) ?? -1) >= 0;
  const stay = isMarkedAfterwards ? null : minutesBetween(slot.arrived_at, slot.left_at);
  if (fitsInDay(stay)) return toHours(Math.max(toQuarters(stay), MINUTE_STEP));

  const length = minutesBetween(slot.starts_at, slot.ends_at);

  return fitsInDay(length) && toQuarters(length) > 0 ? toHours(toQuarters(length)) : null;
}
