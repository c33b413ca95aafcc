import {
  ICalCalendar,
  type ICalCalendarData,
  type ICalEventData,
  ICalEventStatus,
} from 'ical-generator';

import { titleOf } from '@contract/rules/calendars';
import { printable } from '@contract/text';

import type { Tx } from '../../db/tx';
import { wordsFor } from '../../words';
import type { SlotEvent } from './events';

export const CALENDAR_TYPE = 'text/calendar; charset=utf-8';

function placeOf({ locale }: Tx, event: SlotEvent): ICalEventData['location'] {
  const { modality, address, latitude: lat, longitude: lon } = event;

  if (modality === 'remote') return wordsFor(locale, 'activities')('modality.remote');
  if (!address) return null;

  return { title: printable(address), ...(lat !== null && lon !== null && { geo: { lat, lon } }) };
}

function eventOf(tx: Tx, event: SlotEvent): ICalEventData[] {
  const { starts_at: start, ends_at: end } = event;
  if (!start || !end) return [];

  const url = new URL(`/detail/${event.activity_id}`, tx.tenant.public_url).href;

  return [
    {
      // Not the tenant's address, which can change while the event stays the same.
      id: `slot-${event.id}-${tx.tenant.id}-${event.activity_id}@tequio`,
      sequence: event.sequence,
      status: event.isCancelled ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
      stamp: tx.now,
      start,
      end,
      summary: printable(titleOf(event)),
      description: `${printable(event.short_description)}\n\n${url}`,
      location: placeOf(tx, event),
      url,
    },
  ];
}

interface Options extends Pick<ICalCalendarData, 'method' | 'name' | 'ttl'> {
  organizer?: ICalEventData['organizer'];
}

/** An iCalendar file. Its times are in UTC, so they depend on no zone's rules, the server's included. */
export function writeCalendar(
  tx: Tx,
  events: SlotEvent[],
  { organizer, name, ...calendar }: Options = {},
): string {
  const file = new ICalCalendar({
    ...calendar,
    name: name && printable(name).replaceAll('\n', ' '),
    prodId: { company: 'Tequio', product: 'Tequio' },
    events: events.flatMap((event) => eventOf(tx, event)).map((event) => ({ ...event, organizer })),
  });

  return `${file.toString()}\r\n`;
}
