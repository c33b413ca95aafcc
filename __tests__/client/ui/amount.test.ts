import { typedAmount } from '@/ui/form/amount';

test.each([
  ['1000', 1000],
  ['7,5', 7.5],
  [' 7.25 ', 7.25],
  [',5', 0.5],
  ['-3', -3],
  [' ', null],
])('%j reads as %j', (typed, amount) => {
  expect(typedAmount(typed)).toBe(amount);
});

test.each(['1.000', '1,000', '20.000', '1,234.50', '1 000', '1e3', '0x10', '-', ','])(
  '%j is no amount, rather than a wrong one',
  (typed) => {
    expect(typedAmount(typed)).toBeNaN();
  },
);
