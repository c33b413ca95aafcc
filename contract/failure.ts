import type { ErrorCode } from './problems';

/** Why a call did not succeed, as plain data that a store can hold. */
export interface Failure {
  code: string;
  /** The server's wording. Without it, the failure never reached the server's rules. */
  message?: string;
  fields: Record<string, string>;
}

export type Outcome<Value> = { ok: true; value: Value } | { ok: false; failure: Failure };

export const failureOf = (code: 'network' | 'server_error' | 'unexpected'): Failure => ({
  code,
  fields: {},
});

export const isFailure = (failure: Failure | undefined, code: ErrorCode) => failure?.code === code;
