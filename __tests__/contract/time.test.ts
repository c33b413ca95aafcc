import fc from 'fast-check';

import { addDays, dayIn, isDay, isInstant, isTimeZone } from '@contract/time';
import { fromWallClock, toWallClock } from '@contract/wall-clock';

import { days, forAll, instants } from '../support/properties';

const zones = fc.constantFrom(
  'America/Mexico_City',
  'America/Argentina/Buenos_Aires',
  'America/Tijuana',
  'Asia/Kathmandu',
  'Pacific/Kiritimati',
);

test('a day is a real date, written in full', () => {
  const candidates = [
    '2024-02-29',
    '2026-02-29',
    '2026-04-31',
    '2026-13-01',
    '2026-3-1',
    '0026-03-01',
    '2026-03-01T00:00Z',
    '',
  ];

  expect(candidates.filter(isDay)).toEqual(['2024-02-29']);
});

test('an instant is a real moment, with its offset', () => {
  const valid = ['2026-03-18T09:00-06:00', '2026-03-18T09:00:00.123Z'];
  const invalid = [
    '2026-03-18T09:00:00',
    '2026-02-30T09:00Z',
    '2026-03-18T24:00Z',
    '2026-03-18T09:00+99:00',
    '2026-03-18',
  ];

  expect([...valid, ...invalid].filter(isInstant)).toEqual(valid);
});

test('a time zone is a place that exists, never an abbreviation', () => {
  expect(
    ['America/Mexico_City', 'UTC', 'America/Ciudad', 'CST', '-06:00', ''].filter(isTimeZone),
  ).toEqual(['America/Mexico_City', 'UTC']);
});

test('adding days gives a day that sorts in order, and can be undone', () => {
  forAll(days, fc.integer({ min: 1, max: 5000 }), (day, count) => {
    const later = addDays(day, count);

    expect(isDay(later) && later > day).toBe(true);
    expect(addDays(later, -count)).toBe(day);
  });
});

test('the day changes at the zone’s own midnight', () => {
  expect(dayIn('America/Mexico_City', '2026-03-19T05:59:59.999Z')).toBe('2026-03-18');
  expect(dayIn('America/Mexico_City', '2026-03-19T06:00:00Z')).toBe('2026-03-19');
  expect(dayIn('Pacific/Kiritimati', '2026-03-19T10:00:00Z')).toBe('2026-03-20');
});

test('a wall clock agrees with the day, and reads the same after being stored', () => {
  forAll(zones, instants, (zone, instant) => {
    const wallClock = toWallClock(zone, instant.toISOString());

    expect(dayIn(zone, instant)).toBe(wallClock.slice(0, 10));
    expect(toWallClock(zone, fromWallClock(zone, wallClock))).toBe(wallClock);
  });
});

test('a time that the change to summer time skips moves forward', () => {
  expect(fromWallClock('America/Tijuana', '2026-03-08T02:30')).toBe('2026-03-08T03:30:00-07:00');
});
