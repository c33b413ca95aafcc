import { dayIn } from '@contract/time';

import { timeZoneSet } from '../tenant';
import { updatePeople } from './bulk';

/** Someone deactivated today would be active again in a zone where it is still yesterday. */
export const keepLeaversOut = timeZoneSet.subscriber(async (tx, { timeZone }) => {
  const newToday = dayIn(timeZone, tx.now);

  const leavers = await tx.db
    .selectFrom('people')
    .select('id')
    .where('last_active_day', '>', newToday)
    .where('last_active_day', '<=', tx.today)
    .execute();

  await updatePeople(
    tx,
    leavers.map(({ id }) => ({ id, last_active_day: newToday })),
  );
});
