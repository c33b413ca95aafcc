import { type Flag, hasFlag } from '../tenant';
import { ActivityStatus, closedReason, CURRENT_STATUSES } from './activities';

export const ApplicationStatus = {
  applied: 0,
  inReview: 1,
  selected: 2,
  notSelected: 3,
  withdrawn: 4,
  completed: 5,
  abandoned: 6,
  certified: 7,
  inProgress: 8,
} as const;

export type ApplicationStatus = (typeof ApplicationStatus)[keyof typeof ApplicationStatus];

type Statuses = readonly ApplicationStatus[];

const {
  applied,
  inReview,
  selected,
  notSelected,
  withdrawn,
  completed,
  abandoned,
  certified,
  inProgress,
} = ApplicationStatus;

export const APPLICATION_STATUSES = Object.values(ApplicationStatus);

/** Waiting for a manager's decision. */
export const UNDECIDED_STATUSES: Statuses = [applied, inReview];

/** Holding a seat, in the order in which a volunteer goes through them. */
export const ACCEPTED_STATUSES: Statuses = [selected, inProgress, completed, certified];

/** Enrolled: every application that is still alive. */
export const LIVE_STATUSES: Statuses = [...UNDECIDED_STATUSES, ...ACCEPTED_STATUSES];

export const WITHDRAWN_STATUSES: Statuses = [withdrawn, abandoned];

/** What a manager may set. Only the volunteer withdraws. */
export const DECISIONS: Statuses = [...LIVE_STATUSES, notSelected];

export const ATTENDANCES = ['attended', 'no-show'] as const;

export type Attendance = (typeof ATTENDANCES)[number];

/** What someone still has to say yes to: having been added by another person, or new dates. */
export const CONFIRMATIONS = ['consent', 'dates'] as const;

export type Confirmation = (typeof CONFIRMATIONS)[number];

export const MAX_APPLICATION_COMMENT = 1000;

/** How many clashing commitments a warning names. */
export const MAX_OVERLAPS = 5;

export const isAccepted = (status: ApplicationStatus | null) =>
  status !== null && ACCEPTED_STATUSES.includes(status);

export const isEnrolled = (status: ApplicationStatus | null) =>
  status !== null && LIVE_STATUSES.includes(status);

export const hasWithdrawn = (status: ApplicationStatus) => WITHDRAWN_STATUSES.includes(status);

/** Whether a decision follows the usual course. Any other is allowed, but recorded as a correction. */
export function isStepForward(from: ApplicationStatus, to: ApplicationStatus): boolean {
  if (to === notSelected) return UNDECIDED_STATUSES.includes(from);

  return isEnrolled(from) && LIVE_STATUSES.indexOf(to) > LIVE_STATUSES.indexOf(from);
}

export const statusAfterWithdrawing = (status: ApplicationStatus | null) =>
  status === inProgress ? abandoned : withdrawn;

/** The values of the selection filter of a person's activities. Zero is all of them. */
export const SELECTION_FILTERS = [applied, inReview, selected, notSelected, certified] as const;

export function statusesOfFilter(filter: ApplicationStatus = applied): Statuses {
  if (filter === applied) return APPLICATION_STATUSES;
  if (filter === inReview) return UNDECIDED_STATUSES;

  return filter === selected ? ACCEPTED_STATUSES : [filter];
}

type Opening = Parameters<typeof closedReason>[0] & {
  hidden_button: boolean;
  cancelled_at: string | null;
  activity_user_status: ApplicationStatus | null;
};

/** What in a person's own history keeps them from applying, if anything does. */
export function personRefusal(status: ApplicationStatus | null) {
  if (isEnrolled(status)) return 'already_applied';

  return status === notSelected ? 'not_selected' : null;
}

/** Why an activity takes nobody's application, if so. Being full is no reason: it has a waiting list. */
export function openingRefusal(activity: Opening, today: string) {
  if (activity.cancelled_at) return 'activity_cancelled';

  return activity.hidden_button ? 'by_invitation' : closedReason(activity, today);
}

/** Why someone cannot apply, if they cannot. The button and the server both ask here. */
export function applyRefusal(activity: Opening, today: string) {
  return personRefusal(activity.activity_user_status) ?? openingRefusal(activity, today);
}

interface Part {
  activity_user_status: ApplicationStatus | null;
  guide_id?: number | null;
}

/** In an activity with a course, these statuses speak of the course, which may be finished weeks ahead. */
const hasFinishedPart = ({ activity_user_status: standing, guide_id }: Part) =>
  !guide_id && (standing === completed || standing === certified);

/** Why someone cannot withdraw, if they cannot. What is over stays in their history. */
export function withdrawRefusal(activity: Opening & Part) {
  if (!isEnrolled(activity.activity_user_status)) return 'not_enrolled';

  const isOver = hasFinishedPart(activity) || !CURRENT_STATUSES.includes(activity.status);

  return isOver ? 'participation_over' : null;
}

interface Booked {
  slot_summary?: { booked: number; next_from: string | null } | null;
}

/** Whether someone has booked a shift that has yet to begin. */
export function hasShiftsAhead({ slot_summary: slots }: Booked, now: Date): boolean {
  if (!slots?.next_from || slots.booked === 0) return false;

  return slots.booked > 1 || Date.parse(slots.next_from) > now.getTime();
}

/** The survey opens for someone with a seat once they have attended their last shift or the activity is over. */
export function isSurveyDue(
  activity: Part &
    Booked & {
      status: ActivityStatus;
      activity_to: string | null;
      cancelled_at: string | null;
      attendance: Attendance | null;
      survey_answered: boolean;
    },
  now: Date,
): boolean {
  const { activity_user_status: standing, attendance, activity_to: end } = activity;

  if (!isAccepted(standing) || attendance === 'no-show') return false;
  if (activity.survey_answered || activity.cancelled_at !== null) return false;

  if (hasShiftsAhead(activity, now) && activity.status !== ActivityStatus.finished) return false;

  return (
    attendance === 'attended' ||
    hasFinishedPart(activity) ||
    activity.status === ActivityStatus.finished ||
    (end !== null && Date.parse(end) <= now.getTime())
  );
}

export function needsComment(tenant: { flags: readonly Flag[] }): boolean {
  return hasFlag(tenant, 'required_comment') && !hasFlag(tenant, 'enrol_wording');
}
