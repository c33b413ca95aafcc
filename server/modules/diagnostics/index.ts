import { diagnosticsApi } from '@contract/api/diagnostics';
import { scrub } from '@contract/text';

import { changedCount, handleInSteps, implement } from '../../http/route';

export const routes = implement<typeof diagnosticsApi>({
  report: handleInSteps(
    diagnosticsApi.report,
    async ({ log, tenant }, { message, stack = '', page = '' }) => {
      // The browser scrubs too, but the log must not depend on that.
      const report = { message: scrub(message), stack: scrub(stack), page: scrub(page) };
      log.error({ tenant: tenant.id, report }, 'browser error');

      return changedCount(1);
    },
  ),
});
