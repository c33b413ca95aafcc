import { anActivity, dayFromToday } from '../../../support/client/records';

/** A shift with room, `id` days from today. */
export const aSlot = (id: number, title: string, fields: object = {}) => ({
  id,
  title,
  starts_at: `${dayFromToday(id)}T10:00:00-06:00`,
  ends_at: `${dayFromToday(id)}T12:00:00-06:00`,
  location: null,
  quota: 5,
  occupied_quota: 0,
  waiting: 0,
  is_over: false,
  cancelled_at: null,
  cancellation_message: '',
  leads: [],
  booking: null,
  ...fields,
});

/** An activity of three shifts, of which the viewer has booked so many. */
export const aSeries = (booked: number) =>
  anActivity({
    ...(booked > 0 && { activity_user_id: 40, activity_user_status: 2 }),
    slot_summary: {
      total: 3,
      upcoming: 3,
      seats_left: 15 - booked,
      booked,
      whole_series: false,
      next_from: aSlot(1, '').starts_at,
      next_to: aSlot(1, '').ends_at,
    },
  });
