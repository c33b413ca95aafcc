import { ageOn, skillStanding } from '@contract/rules/profile';

test.each([
  [null, 'pending'],
  [0, 'rejected'],
  [6, 'rejected'],
  [7, 'validated'],
  [10, 'validated'],
])('a skill scored %s is %s', (score, standing) => {
  expect(skillStanding(score)).toBe(standing);
});

test.each([
  ['2026-03-17', '1990-03-18', 35],
  ['2026-03-18', '1990-03-18', 36],
  ['2026-02-28', '2000-02-29', 25],
  ['2026-03-01', '2000-02-29', 26],
])('on %s, someone born on %s is %i', (today, birthday, age) => {
  expect(ageOn(today, birthday)).toBe(age);
});
