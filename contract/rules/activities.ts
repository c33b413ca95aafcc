import { problem, type Problems } from '../problems';
import { type Flag, hasFlag } from '../tenant';
import { addDays } from '../time';

export const ActivityStatus = {
  draft: 0,
  open: 1,
  inProgress: 2,
  finished: 3,
  archived: 4,
} as const;

export type ActivityStatus = (typeof ActivityStatus)[keyof typeof ActivityStatus];

export const ACTIVITY_STATUSES = Object.values(ActivityStatus);

/** The statuses in which an activity is on the home page and may take applications. */
export const CURRENT_STATUSES: readonly ActivityStatus[] = [
  ActivityStatus.open,
  ActivityStatus.inProgress,
];

/** The statuses in which anyone who may browse can see an activity. */
export const PUBLIC_STATUSES: readonly ActivityStatus[] = [
  ...CURRENT_STATUSES,
  ActivityStatus.finished,
];

export const ACCEPTANCES = ['review', 'automatic'] as const;
export const MODALITIES = ['in_person', 'remote', 'hybrid'] as const;
export const SHIFTS = ['morning', 'afternoon', 'night'] as const;

export type Shift = (typeof SHIFTS)[number];
export type Acceptance = (typeof ACCEPTANCES)[number];
export type Modality = (typeof MODALITIES)[number];

export function defaultAcceptance(tenant: { flags: readonly Flag[] }): Acceptance {
  return hasFlag(tenant, 'enrol_wording') ? 'automatic' : 'review';
}

export const ACTIVITY_LIMITS = {
  title: 150,
  shortDescription: 500,
  description: 20_000,
  terms: 10_000,
  tag: 40,
  address: 300,
  locations: 10,
  quota: 100_000,
  minimumAge: 99,
  type: 40,
  participants: 100,
  donateName: 40,
  filterValues: 100,
  message: 2000,
  requirements: 5000,
  organisers: 20,
  recordings: 50,
  recordingName: 150,
} as const;

interface Timing {
  deadline: string | null;
  continuous_activity: boolean;
}

interface Seats {
  /** Zero is unlimited. */
  quota: number;
  occupied_quota: number;
  slot_summary?: { seats_left: number | null } | null;
}

export function isExpired(activity: Timing, today: string): boolean {
  return !activity.continuous_activity && activity.deadline !== null && activity.deadline < today;
}

/** Why an activity takes no applications today, if it does not. The day after the deadline is grace. */
export function closedReason(activity: Timing & { status: ActivityStatus }, today: string) {
  if (!CURRENT_STATUSES.includes(activity.status)) return 'activity_not_open';
  if (isExpired(activity, addDays(today, -1))) return 'deadline_passed';

  return null;
}

/** Of a slot or an activity. Seats in shifts that are over are of no use to anyone. */
export function seatsLeft({ quota, occupied_quota, slot_summary }: Seats): number {
  if (slot_summary) return slot_summary.seats_left ?? Infinity;

  return quota === 0 ? Infinity : Math.max(quota - occupied_quota, 0);
}

export interface ActivityPlan extends Timing {
  status: ActivityStatus;
  short_description: string;
  activity_from: string | null;
  activity_to: string | null;
}

export function missingToPublish(plan: ActivityPlan) {
  const needed = plan.continuous_activity
    ? (['short_description'] as const)
    : (['short_description', 'activity_from', 'activity_to', 'deadline'] as const);

  return needed.filter((field) => !plan[field]);
}

/** What keeps an activity from being saved in its status. A draft may be as incomplete as it likes. */
export function planProblems(plan: ActivityPlan): Problems {
  const problems: Problems = {};

  if (PUBLIC_STATUSES.includes(plan.status)) {
    for (const field of missingToPublish(plan)) problems[field] = problem('required_to_publish');
  }

  const { activity_from: from, activity_to: to } = plan;
  if (from && to && Date.parse(to) <= Date.parse(from)) {
    problems.activity_to = problem('ends_before_start');
  }

  return problems;
}

type Dates = Pick<ActivityPlan, 'activity_from' | 'activity_to' | 'continuous_activity'>;

const hasPassed = (instant: string | null, now: Date) =>
  instant !== null && Date.parse(instant) <= now.getTime();

/** An activity without a start has always been under way. */
export const hasBegun = ({ activity_from: from }: Dates, now: Date) =>
  from === null || hasPassed(from, now);

/** The status of a published activity that nobody has set by hand. */
export function statusByDates(activity: Dates, now: Date): ActivityStatus {
  if (activity.continuous_activity) return ActivityStatus.open;
  if (hasPassed(activity.activity_to, now)) return ActivityStatus.finished;

  return hasPassed(activity.activity_from, now) ? ActivityStatus.inProgress : ActivityStatus.open;
}

/** Published and not cancelled: it can take people by hand, be postponed or be called off. */
export function isStanding(activity: {
  status: ActivityStatus;
  cancelled_at: string | null;
}): boolean {
  return PUBLIC_STATUSES.includes(activity.status) && activity.cancelled_at === null;
}

export function movesDates(before: Dates, after: Dates): boolean {
  const timeOf = (instant: string | null) => instant && Date.parse(instant);

  return (
    timeOf(before.activity_from) !== timeOf(after.activity_from) ||
    timeOf(before.activity_to) !== timeOf(after.activity_to) ||
    before.continuous_activity !== after.continuous_activity
  );
}
