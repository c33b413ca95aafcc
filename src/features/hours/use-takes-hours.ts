import { useCan, useTenant, useToday } from '@/store/hooks';
import type { Activity } from '@contract/api/activities';
import { PUBLIC_STATUSES } from '@contract/rules/activities';
import { isAccepted } from '@contract/rules/applications';
import { toMinutes } from '@contract/rules/hours';
import { creditedHours, outcomeRefusal } from '@contract/rules/outcomes';

/** Whether attendance has already decided someone's hours. */
function isSettled(activity: Activity): boolean {
  const { attendance, estimated_hours: fixed, activity_from: from, activity_to: to } = activity;

  const credit = creditedHours({
    estimated_minutes: fixed && toMinutes(fixed),
    starts_at: from,
    ends_at: to,
  });

  return attendance === 'attended'
    ? activity.automate_hours_calculation && credit !== null
    : attendance === 'no-show';
}

const hasPart = ({ activity_user_status: status, slot_summary, attendance }: Activity) =>
  isAccepted(status) || (slot_summary !== null && attendance === 'attended');

/** The hours form is offered from an activity's first day, to those who hold a seat or came to a shift. */
export function useTakesHours(activity: Activity): boolean {
  const can = useCan();
  const calendar = { today: useToday(), timeZone: useTenant().time_zone };

  return (
    can('hours.log') &&
    hasPart(activity) &&
    PUBLIC_STATUSES.includes(activity.status) &&
    !isSettled(activity) &&
    !outcomeRefusal(activity, calendar)
  );
}
