import { adminActivitiesApi as activities } from '@contract/api/admin/activities';
import { adminApplicationsApi as applications } from '@contract/api/admin/applications';
import { adminHoursApi as hours } from '@contract/api/admin/hours';
import { adminImportsApi as imports } from '@contract/api/admin/imports';
import { adminReportsApi as reports } from '@contract/api/admin/reports';
import { adminRosterApi as roster } from '@contract/api/admin/roster';
import { adminStaffApi as staff } from '@contract/api/admin/staff';
import type { Endpoint } from '@contract/endpoint';
import type { Permission } from '@contract/permissions';
import { KEY_SCOPES, type KeyScope } from '@contract/rules/access';

import type { Key } from '../../actor';

interface Reach {
  endpoints: Endpoint[];
  /** What their commands ask for besides each endpoint's own permission. */
  also?: Permission[];
}

/**
 * By endpoint and not by permission, so that a new endpoint is closed to keys until it is listed.
 * None here sets a role, sends a link, prints a code or validates hours.
 */
const REACH: Record<KeyScope, Reach> = {
  people_read: { endpoints: [staff.list, staff.show, roster.export] },
  roster_import: {
    endpoints: [
      imports.template,
      imports.upload,
      imports.show,
      imports.adjust,
      imports.rows,
      imports.faults,
      imports.confirm,
      imports.discard,
    ],
  },
  activities_read: {
    endpoints: [activities.list, activities.show, applications.list, applications.ofActivity],
  },
  activities_write: {
    endpoints: [
      activities.create,
      activities.update,
      activities.setStatus,
      activities.postpone,
      activities.cancel,
    ],
    also: ['activities.publish'],
  },
  hours_read: { endpoints: [hours.list, hours.export] },
  reports_read: {
    endpoints: [
      reports.summary,
      reports.breakdown,
      reports.rows,
      reports.export,
      reports.exportRows,
    ],
  },
};

export function reachOf(scopes: KeyScope[]): Pick<Key, 'endpoints' | 'permissions'> {
  const endpoints = scopes.flatMap((scope) => REACH[scope].endpoints);

  return {
    endpoints,
    permissions: [
      ...endpoints.map(({ access }) => access).filter((access) => access !== 'anyone'),
      ...scopes.flatMap((scope) => REACH[scope].also ?? []),
    ],
  };
}

export const scopesReaching = (endpoint: Endpoint): KeyScope[] =>
  KEY_SCOPES.filter((scope) => REACH[scope].endpoints.includes(endpoint));
