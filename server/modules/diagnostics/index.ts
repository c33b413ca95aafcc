import { diagnosticsApi } from '@contract/api/diagnostics';
import { scrub } from '@contract/text';

import { handleInSteps, implement } from '../../http/route';
import { changedCount } from '../../replies';
import { throttle } from '../throttle';

export const routes = implement<typeof diagnosticsApi>({
  report: handleInSteps(diagnosticsApi.report, async (call, { message, stack = '', page = '' }) => {
    await throttle(call, 'addressReport');

    // The browser scrubs too, but the log must not depend on that.
    const report = { message: scrub(message), stack: scrub(stack), page: scrub(page) };
    call.log.error({ tenant: call.tenant.id, report }, 'browser error');

    return changedCount(1);
  }),
});
