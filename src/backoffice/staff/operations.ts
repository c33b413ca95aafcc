import { call, select } from 'typed-redux-saga';

import { callApi } from '@/store/call-api';
import { download } from '@/store/download';
import { operation } from '@/store/operation';
import { refreshUser } from '@/store/refresh-user';
import type { Area } from '@/store/requests';
import { selectUser } from '@/store/selectors';
import { adminOrganizationsApi } from '@contract/api/admin/organizations';
import { adminRosterApi } from '@contract/api/admin/roster';
import { adminStaffApi } from '@contract/api/admin/staff';
import type { InputOf } from '@contract/endpoint';

const stales: Area[] = ['staff', 'overview'];

export const listPeople = operation('staff/list', adminStaffApi.list);
export const showPerson = operation('staff/show', adminStaffApi.show);
export const listOrganizations = operation('organizations/represented', adminOrganizationsApi.list);

export const createPerson = operation('staff/create', adminStaffApi.create, { stales });
export const invitePeople = operation('staff/invite', adminStaffApi.invite);
export const sendSignInLink = operation('staff/sendLink', adminStaffApi.sendLink);
export const deactivatePerson = operation('staff/deactivate', adminStaffApi.deactivate, { stales });
export const reactivatePerson = operation('staff/reactivate', adminStaffApi.reactivate, { stales });
export const assignArticulator = operation(
  'staff/assignArticulator',
  adminStaffApi.assignArticulator,
  { stales },
);
export const handOver = operation('staff/handOver', adminStaffApi.handOver, { stales });
export const printCode = download('staff/printCode', adminRosterApi.printCode);

export const updatePerson = operation(
  'staff/update',
  function* (input: InputOf<typeof adminStaffApi.update>) {
    const reply = yield* callApi(adminStaffApi.update, input);

    // The menus show the admin's own name, and follow their role.
    if (input.id === (yield* select(selectUser))?.id) yield* call(refreshUser);

    return reply;
  },
  { stales },
);
