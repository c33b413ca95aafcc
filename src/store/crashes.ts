import { createAction } from '@reduxjs/toolkit';

import { REPORT_LIMITS } from '@contract/api/diagnostics';
import { scrub } from '@contract/text';

/** A fault of the program itself, as opposed to a refusal or a lost connection. */
export const crashed = createAction('app/crashed', (error: unknown) => {
  const { message, stack = '' } = error instanceof Error ? error : { message: String(error) };

  return {
    payload: {
      message: scrub(message).slice(0, REPORT_LIMITS.message).toWellFormed(),
      stack: scrub(stack).slice(0, REPORT_LIMITS.stack).toWellFormed(),
      page: scrub(location.pathname).slice(0, REPORT_LIMITS.page),
    },
  };
});

export const isMissingChunk = ({ message }: { message: string }) =>
  /Loading (CSS )?chunk/.test(message);
