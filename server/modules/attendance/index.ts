import { adminAttendanceApi } from '@contract/api/admin/attendance';

import { handle, implement } from '../../http/route';
import { listAttendees } from './list';
import { markAttendance } from './mark';

export { personalData } from './personal-data';
export { markAttendance };

export const routes = implement<typeof adminAttendanceApi>({
  list: handle(adminAttendanceApi.list, listAttendees),

  mark: handle(adminAttendanceApi.mark, async (tx, actor, input) => ({
    data: await markAttendance(tx, actor, input),
  })),
});
