import { randomInt } from 'node:crypto';

import { createChallenge, type Payload, verifySolution } from 'altcha-lib';
import { deriveKey } from 'altcha-lib/algorithms/pbkdf2';

import { problem } from '@contract/problems';
import { MINUTE_MS } from '@contract/time';

import type { Tx } from '../../db/tx';
import type { Call } from '../../http/route';
import { Refusal } from '../../refusal';
import { spend } from '../throttle';

const LIFETIME_MS = 30 * MINUTE_MS;

/** A browser tries counters until it meets ours, each at this many rounds of PBKDF2. */
const WORK = { cost: 2000, counters: { min: 200, max: 600 } };

/** A challenge of one tenant is worthless in another. */
const secretOf = ({ captcha, tenant }: Call) => `${captcha.secret}:${tenant.id}`;

function refused(code: 'captcha_required' | 'captcha_failed'): Refusal {
  return new Refusal(422, problem(code), { captcha: problem(code) });
}

export async function newChallenge(call: Call) {
  const { parameters, signature = '' } = await createChallenge({
    algorithm: 'PBKDF2/SHA-256',
    cost: WORK.cost,
    counter: randomInt(WORK.counters.min, WORK.counters.max),
    deriveKey,
    expiresAt: new Date(Date.now() + LIFETIME_MS),
    hmacSignatureSecret: secretOf(call),
  });

  return { parameters, signature };
}

/** Checks the solution in a call's header, and returns what identifies it to `spendCaptcha`. */
export async function verifyCaptcha(call: Call): Promise<string> {
  if (!call.captcha.solution) throw refused('captcha_required');

  try {
    const { challenge, solution }: Payload = JSON.parse(
      Buffer.from(call.captcha.solution, 'base64').toString(),
    );
    const { verified } = await verifySolution({
      challenge,
      solution,
      deriveKey,
      hmacSignatureSecret: secretOf(call),
    });

    if (verified) return challenge.parameters.nonce;
  } catch {
    // Whatever cannot be read is no solution either.
  }

  throw refused('captcha_failed');
}

/** The library would accept a solution any number of times. */
export async function spendCaptcha(tx: Tx, nonce: string): Promise<void> {
  if ((await spend(tx, 'captcha', nonce)) > 0) throw refused('captcha_failed');
}
