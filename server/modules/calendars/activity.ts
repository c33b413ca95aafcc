import { ACTIVITY_CALENDAR_PATH } from '@contract/rules/calendars';

import { personIdOf, requireScope } from '../../actor';
import { parseId } from '../../http/headers';
import type { Download } from '../../http/route';
import { conflict, found } from '../../refusal';
import { loadActivity } from '../activities';
import { selectEvents } from './events';
import { CALENDAR_TYPE, writeCalendar } from './ical';

/** The slots in which the viewer has a seat, or all of them for someone who has none. */
export const activityCalendar: Download = {
  path: ACTIVITY_CALENDAR_PATH,
  summary: 'An activity as a calendar file. The host name decides the tenant',
  types: [CALENDAR_TYPE],

  serve: ({ actor, transact }, { id = '' }) =>
    transact(async (tx) => {
      requireScope(tx.tenant, actor, 'activities.browse');

      const activity = await loadActivity(tx, actor, found(parseId(id)));
      const events = await selectEvents(tx, personIdOf(actor))
        .where('slots.activity_id', '=', activity.id)
        .execute();
      if (events.length === 0) throw conflict('activity_has_no_time');

      const seats = events.filter(({ isSeated }) => isSeated);

      return {
        body: Buffer.from(writeCalendar(tx, seats.length > 0 ? seats : events)),
        type: CALENDAR_TYPE,
        name: `${activity.title}.ics`,
        isPublic: false,
      };
    }),
};
