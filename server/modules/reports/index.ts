import { adminReportsApi } from '@contract/api/admin/reports';
import { reportsApi } from '@contract/api/reports';
import { PAGE_SIZES } from '@contract/replies';

import { requirePerson } from '../../actor';
import { pageOfList, paginate } from '../../db/lists';
import { handle, handleInSteps, implement } from '../../http/route';
import { withData } from '../../replies';
import { exportReport } from './board';
import { showOwnImpact } from './own';
import { breakDown, saveRate, selectionOf, summarise } from './report';
import { exportRows, exportStatement } from './row-files';
import { selectRows } from './rows';

export { countParticipation } from './figures';
export { saveRate, shareHours } from './report';

export const routes = [
  ...implement<typeof reportsApi>({
    ownImpact: handle(reportsApi.ownImpact, async (tx, actor) => ({
      data: await showOwnImpact(tx, requirePerson(actor).id),
    })),
    statement: handleInSteps(reportsApi.statement, exportStatement),
  }),

  ...implement<typeof adminReportsApi>({
    summary: handle(adminReportsApi.summary, async (tx, actor, input) => ({
      data: await summarise(tx, selectionOf(tx, actor, input)),
    })),

    breakdown: handle(adminReportsApi.breakdown, async (tx, actor, input) =>
      pageOfList(
        await breakDown(tx, selectionOf(tx, actor, input), input.by),
        input,
        PAGE_SIZES.options,
      ),
    ),

    rows: handle(adminReportsApi.rows, (tx, actor, input) =>
      paginate(selectRows(tx, selectionOf(tx, actor, input), input.figure), input, PAGE_SIZES.rows),
    ),

    export: handleInSteps(adminReportsApi.export, exportReport),
    exportRows: handleInSteps(adminReportsApi.exportRows, exportRows),

    saveRate: handle(adminReportsApi.saveRate, withData(saveRate)),
  }),
];
