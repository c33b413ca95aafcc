import { adminAttendanceApi } from '@contract/api/admin/attendance';

import { handle, implement } from '../../http/route';
import { withData } from '../../replies';
import { listAttendees } from './list';
import { markAttendance } from './mark';
import { listSlots } from './slots';

export { personalData } from './personal-data';
export { lastMarkedAt, loadHistories, loadMarkedByKey, type NewMark } from './history';
export { partsTaken } from './parts';
export { recordMarks } from './record';
export { markAttendance };

export const routes = implement<typeof adminAttendanceApi>({
  list: handle(adminAttendanceApi.list, listAttendees),
  slots: handle(adminAttendanceApi.slots, listSlots),

  mark: handle(adminAttendanceApi.mark, withData(markAttendance)),
});
