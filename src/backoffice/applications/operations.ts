import { operation } from '@/store/operation';
import { adminApplicationsApi } from '@contract/api/admin/applications';

export const listApplications = operation('applications/managed', adminApplicationsApi.list);

export const decideApplications = operation('applications/decide', adminApplicationsApi.decide, {
  stales: ['applications', 'activities', 'overview'],
});
