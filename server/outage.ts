import { errorCodeOf } from './start-error';

/** Something that the server depends on is away. Trying again later may work, so callers get 503. */
export class Outage extends Error {
  constructor(
    readonly part: 'database' | 'storage',
    cause: unknown,
  ) {
    const reason = (cause instanceof Error && cause.message) || errorCodeOf(cause);

    super(`The ${part} cannot be reached (${reason}).`, { cause });
  }
}

/** The system's codes, and PostgreSQL's. */
export const isDiskFull = (error: unknown) =>
  ['ENOSPC', 'EDQUOT', '53100'].includes(errorCodeOf(error) ?? '');
