/** A feed looks this far back, and holds the earliest events from then on. */
export const FEED_LIMITS = { pastDays: 90, events: 1000 } as const;

/** Reminders go out from this hour of the day before, in the tenant's zone. */
export const REMINDER_HOUR = 9;

/** Under `api/`. A plain link opens it, which is what hands it to a phone's calendar. */
export const ACTIVITY_CALENDAR_PATH = 'activity/{id}/calendar.ics';

interface Dates {
  activity_from: string | null;
  activity_to: string | null;
  continuous_activity: boolean;
  slot_summary: object | null;
}

/** A continuous activity is no appointment, whatever dates it has. Its shifts are. */
export const isAppointment = (activity: Dates) =>
  activity.slot_summary !== null ||
  (!activity.continuous_activity &&
    activity.activity_from !== null &&
    activity.activity_to !== null);

/** An activity's title, followed by its shift's where that has one. */
export const titleOf = ({
  title,
  slot_title,
}: {
  title: string | null;
  slot_title: string | null;
}) => [title, slot_title].filter(Boolean).join(' · ');
