import { operation } from '@/store/operation';
import type { Area } from '@/store/requests';
import { adminAttendanceApi } from '@contract/api/admin/attendance';
import { adminHoursApi } from '@contract/api/admin/hours';

const stales: Area[] = ['attendance', 'hours', 'overview'];

export const listAttendees = operation('attendance/list', adminAttendanceApi.list);
export const listAttendedSlots = operation('attendance/slots', adminAttendanceApi.slots);
export const markAttendance = operation('attendance/mark', adminAttendanceApi.mark, { stales });
export const enterGroupHours = operation('hours/enter', adminHoursApi.enter, { stales });
