import { endpoint } from '../../endpoint';
import { object } from '../../fields';
import { out, pageOf, pageQuery } from '../../replies';

export const adminOrganizationsApi = {
  list: endpoint({
    method: 'GET',
    path: 'admin/organizations',
    summary: 'The organizations for which the caller may run activities',
    access: 'activities.manage',
    input: object(pageQuery),
    output: pageOf(object({ id: out.integer, bussiness_name: out.string })),
  }),
};
