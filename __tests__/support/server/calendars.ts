import ICAL from 'ical.js';

/** The events of an iCalendar file, as a parser that is not ours reads them. */
export function eventsIn(text: string) {
  const calendar = new ICAL.Component(ICAL.parse(text));

  return calendar.getAllSubcomponents('vevent').map((component) => {
    const { uid, sequence, summary, location, startDate, endDate } = new ICAL.Event(component);

    return {
      ...{ uid, sequence, summary, location },
      status: component.getFirstPropertyValue('status'),
      start: startDate.toJSDate(),
      end: endDate.toJSDate(),
      zone: startDate.zone.tzid,
    };
  });
}
