import { operation } from '@/store/operation';
import type { Area } from '@/store/requests';
import { adminApplicationsApi } from '@contract/api/admin/applications';
import { adminShiftsApi } from '@contract/api/admin/shifts';

const stales: Area[] = ['activities', 'applications', 'attendance', 'outreach', 'overview'];

export const createSlots = operation('shifts/create', adminShiftsApi.create, { stales });
export const updateSlot = operation('shifts/update', adminShiftsApi.update, { stales });
export const postponeSlot = operation('shifts/postpone', adminShiftsApi.postpone, { stales });
export const cancelSlot = operation('shifts/cancel', adminShiftsApi.cancel, { stales });
export const removeSlot = operation('shifts/remove', adminShiftsApi.remove, { stales });

export const listPossibleLeads = operation('shifts/people', adminApplicationsApi.candidates);
