import { operation } from '@/store/operation';
import type { Area } from '@/store/requests';
import { adminRegistrationsApi } from '@contract/api/admin/registrations';

const stales: Area[] = ['registrations', 'overview'];

export const listRegistrations = operation('registrations/list', adminRegistrationsApi.list);
export const approveRegistrations = operation(
  'registrations/approve',
  adminRegistrationsApi.approve,
  { stales },
);
export const rejectRegistrations = operation('registrations/reject', adminRegistrationsApi.reject, {
  stales,
});
export const removeRegistration = operation('registrations/remove', adminRegistrationsApi.remove, {
  stales,
});
