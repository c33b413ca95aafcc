import { adminOrganizationsApi } from '@contract/api/admin/organizations';
import { PAGE_SIZES } from '@contract/replies';

import { paginate } from '../../db/lists';
import { handle, handleInSteps, implement } from '../../http/route';
import { changedCount, changingOne, withCount, withId } from '../../replies';
import { setLogo, showOrganization, updateContacts } from './profile';
import { addOrganization, listRecords, removeOrganization, updateOrganization } from './records';
import { organizationsOpenTo, ownOrganizationId } from './representatives';
import { setSuspension } from './suspension';

export const routes = implement<typeof adminOrganizationsApi>({
  list: handle(adminOrganizationsApi.list, (tx, actor, paging) =>
    paginate(organizationsOpenTo(tx, actor), paging, PAGE_SIZES.options),
  ),

  records: handle(adminOrganizationsApi.records, (tx, _, input) => listRecords(tx, input)),

  create: handle(adminOrganizationsApi.create, withId(addOrganization)),

  update: handle(adminOrganizationsApi.update, changingOne(updateOrganization)),

  remove: handle(adminOrganizationsApi.remove, changingOne(removeOrganization)),

  suspend: handle(adminOrganizationsApi.suspend, withCount(setSuspension)),

  reinstate: handle(adminOrganizationsApi.reinstate, async (tx, actor, { id }) =>
    changedCount(await setSuspension(tx, actor, { id, reason: null })),
  ),

  mine: handle(adminOrganizationsApi.mine, async (tx, actor) => {
    const id = await ownOrganizationId(tx, actor);

    return { data: id === null ? null : await showOrganization(tx, actor, id) };
  }),

  show: handle(adminOrganizationsApi.show, async (tx, actor, { id }) => ({
    data: await showOrganization(tx, actor, id),
  })),

  updateContacts: handle(adminOrganizationsApi.updateContacts, changingOne(updateContacts)),

  setLogo: handleInSteps(adminOrganizationsApi.setLogo, changingOne(setLogo)),

  removeLogo: handleInSteps(adminOrganizationsApi.removeLogo, changingOne(setLogo)),
});
