import fc from 'fast-check';

import {
  entryProblems,
  HOURS_STATES,
  isEditable,
  splitHours,
  toHours,
  toMinutes,
} from '@contract/rules/hours';
import { addDays } from '@contract/time';

import { days, forAll } from '../../support/properties';

const TODAY = '2026-03-18';
const quarters = (min: number) => fc.integer({ min, max: 96 }).map((count) => count / 4);

const hoursCode = (hours: number, otherHoursThatDay = 0) =>
  entryProblems({ hours, activity_day: TODAY }, { today: TODAY, firstDay: null, otherHoursThatDay })
    .hours?.code;

test('1:45, 0:45 and 0:15 make 2:45', () => {
  expect(splitHours(1.75 + 0.75 + 0.25)).toEqual({ hours: 2, minutes: 45 });
});

test('whole minutes survive being shown as decimal hours', () => {
  forAll(fc.nat(10_000_000), (total) => {
    expect(toMinutes(toHours(total))).toBe(total);
    expect(splitHours(toHours(total))).toEqual({
      hours: Math.floor(total / 60),
      minutes: total % 60,
    });
  });
});

test('quarter hours pass exactly while the day stays within 24 hours', () => {
  forAll(quarters(1), quarters(0), (hours, others) => {
    expect(hoursCode(hours, others)).toBe(hours + others > 24 ? 'hours_over_day' : undefined);
  });
});

test('whatever passes is a whole number of quarters that the database can hold', () => {
  forAll(fc.oneof(fc.double({ min: -1, max: 25, noNaN: true }), quarters(0)), (hours) => {
    expect(hoursCode(hours) === undefined).toBe(
      hours >= 0.25 && hours <= 24 && (hours * 4) % 1 === 0,
    );
  });
});

test.each([
  [0, 'hours_zero'],
  [1.1, 'hours_not_quarters'],
  [24, undefined],
  [24.25, 'hours_over_day'],
])('%d hours give the problem %s', (hours, code) => {
  expect(hoursCode(hours)).toBe(code);
});

test('a day passes from the activity’s first until today, both included', () => {
  forAll(days, fc.nat(5), fc.integer({ min: -7, max: 2 }), (today, age, offset) => {
    const problems = entryProblems(
      { hours: 1, activity_day: addDays(today, offset) },
      { today, firstDay: addDays(today, -age), otherHoursThatDay: 0 },
    );

    expect(problems.activity_day?.code).toBe(
      offset > 0 ? 'day_in_future' : offset < -age ? 'day_before_activity' : undefined,
    );
  });
});

test('only pending and rejected entries can be edited', () => {
  expect(HOURS_STATES.filter(isEditable)).toEqual(['pending', 'rejected']);
});
