/** A reason not to start that the operator can mend. It is printed as one sentence, with no stack. */
export class StartError extends Error {}

export function errorCodeOf(error: unknown): string | undefined {
  const hasCode = typeof error === 'object' && error !== null && 'code' in error;

  return hasCode && typeof error.code === 'string' ? error.code : undefined;
}
