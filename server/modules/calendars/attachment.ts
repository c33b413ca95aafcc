import { ICalCalendarMethod } from 'ical-generator';

import type { Tx } from '../../db/tx';
import type { MailAttachment } from '../../mail/mailer';
import { senderOf } from '../mail';
import { asCommitment, selectCommitments } from './events';
import { CALENDAR_TYPE, writeCalendar } from './ical';

/** What is still ahead of a person's seats in an activity, for a mail. Nothing if they never had one. */
export async function calendarAttachments(
  tx: Tx,
  personId: number,
  activityId: number,
): Promise<MailAttachment[]> {
  const rows = await selectCommitments(tx, personId)
    .where('slots.activity_id', '=', activityId)
    .where('slots.ends_at', '>', tx.now)
    .execute();
  if (rows.length === 0) return [];

  const events = rows.map(asCommitment);
  const { name, address: email } = senderOf(tx.tenant);

  // A CANCEL may speak of one event only. Among several, each says its own status.
  const isCancellation = events.length === 1 && events.every(({ isCancelled }) => isCancelled);
  const method = isCancellation ? ICalCalendarMethod.CANCEL : ICalCalendarMethod.PUBLISH;

  return [
    {
      filename: 'calendar.ics',
      contentType: `${CALENDAR_TYPE}; method=${method}`,
      content: writeCalendar(tx, events, { method, organizer: { name, email } }),
    },
  ];
}
