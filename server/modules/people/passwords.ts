import { hash, verify } from '@node-rs/argon2';

import { randomToken } from '../../db/secrets';

/** Argon2id is the library's default; the costs are OWASP's minimum. Never call it in a transaction. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize('NFKC'), { memoryCost: 19_456, timeCost: 2, parallelism: 1 });
}

let decoyHash: Promise<string> | undefined;

/** Takes as long without a stored hash, so that timing does not tell which accounts exist. */
export async function verifyPassword(stored: string | null, password: string): Promise<boolean> {
  decoyHash ??= hashPassword(randomToken());

  return verify(stored ?? (await decoyHash), password.normalize('NFKC'));
}
