import type { Activity } from '../api/activities';
import { ActivityStatus, CURRENT_STATUSES, hasBegun } from './activities';
import { hasShiftsAhead, isAccepted, isEnrolled, isSurveyDue } from './applications';

/** Steps that wait on the volunteer. */
const TASKS = ['confirm', 'fixHours', 'survey', 'logHours'] as const;

export const VOLUNTEER_STEPS = [...TASKS, 'awaitSeat', 'awaitDecision', 'attend'] as const;
export const ORGANISER_STEPS = [
  'publish',
  'review',
  'takeAttendance',
  'validateHours',
  'invite',
] as const;

export type VolunteerStep = (typeof VOLUNTEER_STEPS)[number];
export type OrganiserStep = (typeof ORGANISER_STEPS)[number];

export const isTask = (step: VolunteerStep | null) => TASKS.some((task) => task === step);

/** How a person's hours in an activity stand. Null in a tenant that keeps none. */
type Hours = { logged: number; rejected: number } | null;

/** What comes next for a volunteer, or null where nothing does. */
export function volunteerStep(activity: Activity, hours: Hours, now: Date): VolunteerStep | null {
  const { activity_user_status: standing, status, attendance } = activity;
  const isCurrent = CURRENT_STATUSES.includes(status);

  if (!isEnrolled(standing) || activity.cancelled_at !== null) return null;
  if (!isCurrent && status !== ActivityStatus.finished) return null;
  if (isCurrent && activity.pending_confirmation !== null) return 'confirm';

  if (!isAccepted(standing)) {
    if (!isCurrent) return null;

    return activity.waitlisted ? 'awaitSeat' : 'awaitDecision';
  }

  if (attendance === 'no-show') return null;
  if (hours && hours.rejected > 0) return 'fixHours';
  if (isSurveyDue(activity, now)) return 'survey';

  const owesHours = hours?.logged === 0 && !activity.automate_hours_calculation;
  if (owesHours && hasBegun(activity, now)) return 'logHours';

  return isCurrent && (attendance === null || hasShiftsAhead(activity, now)) ? 'attend' : null;
}

interface Workload {
  undecided: number;
  marked: number;
  pendingHours: number;
}

/** What comes next for whoever runs an activity, or null where nothing does. */
export function organiserStep(activity: Activity, work: Workload, now: Date): OrganiserStep | null {
  const { status, occupied_quota: seated, quota } = activity;

  if (status === ActivityStatus.draft) return 'publish';
  if (status === ActivityStatus.archived || activity.cancelled_at !== null) return null;
  if (work.undecided > 0) return 'review';
  if (work.pendingHours > 0) return 'validateHours';

  if (hasBegun(activity, now) && !activity.continuous_activity) {
    return seated > 0 && work.marked === 0 ? 'takeAttendance' : null;
  }

  return CURRENT_STATUSES.includes(status) && (quota === 0 || seated < quota) ? 'invite' : null;
}

export const STAGES = ['applied', 'accepted', 'tookPart', 'finished'] as const;

/** How many of the stages a volunteer has behind them. */
export function stagesDone(activity: Activity, loggedHours: number): number {
  if (!isAccepted(activity.activity_user_status))
    return isEnrolled(activity.activity_user_status) ? 1 : 0;
  if (activity.attendance === 'no-show' || activity.cancelled_at !== null) return 2;
  if (activity.survey_answered) return 4;

  return activity.attendance === 'attended' || loggedHours > 0 ? 3 : 2;
}
