import { adminRosterApi as api } from '@contract/api/admin/roster';

import { handle, handleInSteps, implement } from '../../http/route';
import { withCount } from '../../replies';
import { printCode, printCodes } from './codes';
import { inviteEmployees, remindEmployees, stopInvitations } from './invitations';
import { exportRoster } from './sheets';
import { listAreas } from './standing';

export const rosterRoutes = implement<typeof api>({
  export: handleInSteps(api.export, exportRoster),
  areas: handle(api.areas, (tx, _, input) => listAreas(tx, input)),

  invite: handle(api.invite, withCount(inviteEmployees)),
  remind: handle(api.remind, withCount(remindEmployees)),
  stop: handle(api.stop, withCount(stopInvitations)),

  printCodes: handleInSteps(api.printCodes, printCodes),
  printCode: handleInSteps(api.printCode, printCode),
});
