import { type Challenge, solveChallenge } from 'altcha-lib';
import { deriveKey } from 'altcha-lib/algorithms/web/pbkdf2';

/** Does a challenge's proof of work, and returns the value of the `captcha` header, or null. */
export async function solve(challenge: Challenge): Promise<string | null> {
  const solution = await solveChallenge({ challenge, deriveKey });

  return solution && btoa(JSON.stringify({ challenge, solution }));
}
