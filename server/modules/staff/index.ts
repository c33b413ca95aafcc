import { adminStaffApi } from '@contract/api/admin/staff';

import { handle, implement } from '../../http/route';
import { changingOne, withCount } from '../../replies';
import { assignArticulator, handOver } from './dependents';
import { invitePeople, sendSignInLink } from './invitations';
import { deactivatePerson, reactivatePerson } from './lifecycle';
import { listPeople, showPerson } from './queries';
import { representativeRoutes } from './representatives';
import { addPerson, editPerson } from './save';

export { deactivatePeople, reactivatePeople } from './lifecycle';

const peopleRoutes = implement<typeof adminStaffApi>({
  list: handle(adminStaffApi.list, (tx, _, input) => listPeople(tx, input)),

  show: handle(adminStaffApi.show, (tx, _, { id }) => showPerson(tx, id)),

  create: handle(adminStaffApi.create, async (tx, actor, input) =>
    showPerson(tx, await addPerson(tx, actor, input)),
  ),

  update: handle(adminStaffApi.update, async (tx, actor, input) => {
    await editPerson(tx, actor, input);

    return showPerson(tx, input.id);
  }),

  invite: handle(adminStaffApi.invite, withCount(invitePeople)),

  sendLink: handle(adminStaffApi.sendLink, changingOne(sendSignInLink)),

  deactivate: handle(adminStaffApi.deactivate, async (tx, actor, input) => {
    await deactivatePerson(tx, actor, input);

    return showPerson(tx, input.id);
  }),

  reactivate: handle(adminStaffApi.reactivate, async (tx, actor, input) => {
    await reactivatePerson(tx, actor, input);

    return showPerson(tx, input.id);
  }),

  assignArticulator: handle(adminStaffApi.assignArticulator, withCount(assignArticulator)),

  handOver: handle(adminStaffApi.handOver, withCount(handOver)),
});

export const routes = [...peopleRoutes, ...representativeRoutes];
