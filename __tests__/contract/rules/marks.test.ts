import fc from 'fast-check';

import { MARK_KINDS, presenceAfter } from '@contract/rules/marks';
import { creditedHours } from '@contract/rules/outcomes';

import { forAll } from '../../support/properties';

const at = (time) => `2026-03-18T${time}:00.000Z`;

test('marks give the same presence in whatever order they reach the server, and however often', () => {
  const arrivals = fc
    .array(fc.constantFrom(...MARK_KINDS), { maxLength: 9 })
    .map((kinds) => kinds.map((kind, hour) => ({ kind, at: at(`0${hour}:00`) })))
    .chain((made) =>
      fc.tuple(
        fc.constant(made),
        fc.shuffledSubarray([...made, ...made], { minLength: 2 * made.length }),
      ),
    );

  forAll(arrivals, ([made, received]) => {
    expect(presenceAfter(received)).toEqual(presenceAfter(made));
  });
});

test.each([
  ['to the nearest quarter', '09:00', '11:08', 2.25],
  ['at least a quarter', '09:00', '09:03', 0.25],
  ['the slot’s length without a check-out', '10:00', null, 4],
  ['the slot’s length when the list is copied afterwards', '18:00', '18:20', 4],
])('the time checked in earns %s', (_, arrived, left, hours) => {
  const slot = { estimated_minutes: null, starts_at: at('09:00'), ends_at: at('13:00') };

  expect(creditedHours({ ...slot, arrived_at: at(arrived), left_at: left && at(left) })).toBe(
    hours,
  );
});
