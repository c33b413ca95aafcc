import fc from 'fast-check';

const SEED = Number(process.env.WALK_SEED ?? 2026);
const ROUNDS = Number(process.env.WALK_ROUNDS ?? 1);

/** A case that takes longer than this has hung. */
const HANG_MS = 30_000;

export const TIMEOUT_MS = 60_000 * ROUNDS;

/** Without it, tests whose fields are alike would all draw the same values. */
const saltOf = (text: string) =>
  [...text].reduce((salt, letter) => (Math.imul(salt, 31) + letter.charCodeAt(0)) | 0, 0);

/** Tries `cases` values in each round. A case changes records, so a failing one is not shrunk. */
export function forGenerated<Value>(
  arbitrary: fc.Arbitrary<Value>,
  cases: number,
  check: (value: Value) => Promise<void>,
) {
  return fc.assert(fc.asyncProperty(arbitrary, check), {
    seed: SEED ^ saltOf(expect.getState().currentTestName),
    numRuns: cases * ROUNDS,
    timeout: HANG_MS,
    unbiased: true,
    endOnFailure: true,
    includeErrorInReport: true,
  });
}
