import { errorCodeOf } from '../start-error';

/** PostgreSQL's classes for a broken connection and for a server that is stopping, and the system's. */
const CODES = /^(08(?!P01)...|57P0[1-3]|ECONNRESET|EPIPE|ETIMEDOUT|EHOSTUNREACH)$/;

/** The driver gives these no code. */
const MESSAGES = /^Connection terminated|is not queryable$/;

export const isLostConnection = (error: unknown): boolean =>
  CODES.test(errorCodeOf(error) ?? '') || (error instanceof Error && MESSAGES.test(error.message));
