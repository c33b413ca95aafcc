import fc from 'fast-check';

import {
  ACTIVITY_STATUSES,
  closedReason,
  isExpired,
  planProblems,
  seatsLeft,
} from '@contract/rules/activities';
import { addDays } from '@contract/time';

import { days, forAll } from '../../support/properties';

const BLANK = {
  short_description: '',
  activity_from: null,
  activity_to: null,
  deadline: null,
  continuous_activity: false,
};

test('an activity reads as expired the day after its deadline, and closes a day later', () => {
  forAll(days, fc.integer({ min: -3, max: 4 }), (deadline, daysLate) => {
    const activity = { status: 1, deadline, continuous_activity: false };
    const today = addDays(deadline, daysLate);

    expect(isExpired(activity, today)).toBe(daysLate >= 1);
    expect(closedReason(activity, today)).toBe(daysLate >= 2 ? 'deadline_passed' : null);
  });
});

test('a continuous activity never expires, and takes applications while open or running', () => {
  forAll(days, days, fc.constantFrom(...ACTIVITY_STATUSES), (deadline, today, status) => {
    const activity = { status, deadline, continuous_activity: true };

    expect(isExpired(activity, today)).toBe(false);
    expect(closedReason(activity, today)).toBe(
      [1, 2].includes(status) ? null : 'activity_not_open',
    );
  });
});

test.each([
  [0, 500, Infinity],
  [5, 3, 2],
  [5, 7, 0],
])('a quota of %d with %d taken leaves %d', (quota, taken, left) => {
  expect(seatsLeft({ quota, occupied_quota: taken })).toBe(left);
});

test.each([
  [{ status: 0 }, []],
  [{ status: 4 }, []],
  [{ status: 1 }, ['short_description', 'activity_from', 'activity_to', 'deadline']],
  [{ status: 1, continuous_activity: true }, ['short_description']],
])('a blank plan with %j lacks %j', (plan, fields) => {
  expect(Object.keys(planProblems({ ...BLANK, ...plan }))).toEqual(fields);
});

test('the start and the end are compared as instants, not as text', () => {
  const codeFor = (to) =>
    planProblems({
      ...BLANK,
      status: 0,
      activity_from: '2026-03-18T09:00:00-06:00',
      activity_to: to,
    }).activity_to?.code;

  expect(codeFor('2026-03-18T15:00:00Z')).toBe('ends_before_start');
  expect(codeFor('2026-03-18T08:00:00-08:00')).toBeUndefined();
});
