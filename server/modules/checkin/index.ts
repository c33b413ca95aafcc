import { checkinApi } from '@contract/api/checkin';

import { handle, handleInSteps, implement } from '../../http/route';
import { withData } from '../../replies';
import { exportRoll } from './export';
import { listPasses } from './passes';
import { receiveMarks } from './receive';
import { loadRoll } from './roll';
import { findCandidates } from './walk-ins';

export { loadLedShift } from './shifts';
export { receiveMarks };

export const routes = implement<typeof checkinApi>({
  passes: handle(checkinApi.passes, listPasses),
  candidates: handle(checkinApi.candidates, findCandidates),
  export: handleInSteps(checkinApi.export, exportRoll),

  roll: handle(checkinApi.roll, async (tx, actor, { id }) => ({
    data: await loadRoll(tx, actor, id),
  })),

  mark: handle(checkinApi.mark, withData(receiveMarks)),
});
