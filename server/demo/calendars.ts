import { openFeed } from '../modules/calendars';
import { remindOfTomorrow } from '../modules/notifications';
import type { Stage } from './stage';
import { daysAgo } from './story';

/** A feed that is on, and tomorrow's reminders in the mailbox whatever the hour. */
export async function createCalendars({ tx, cast }: Stage): Promise<void> {
  await openFeed(daysAgo(tx, 40), cast.volunteer);
  await remindOfTomorrow.run(tx);
}
