import { activityChanged } from '@/features/activities/model';
import { skipSlot, swapSlots } from '@/features/shifts/operations';

import { after, planOf, refused, replay } from '../../../support/client/plan';
import { aSeries } from './records';

const OWN = { user_id: 7, activity_id: 12, slot_id: 1 };

test('skipping a date is sent once however often it is tapped, and renews the activity on screen', async () => {
  const data = aSeries(1);
  const send = jest.fn(() => after(500, { data }));

  await replay(
    planOf([skipSlot.watcher], { send })
      .dispatch(skipSlot.requested(OWN))
      .dispatch(skipSlot.requested(OWN))
      .put(activityChanged(data)),
  );

  expect(send).toHaveBeenCalledTimes(1);
});

test('a swap to a full shift fails, and leaves the activity as it was', async () => {
  const send = () => refused(409, 'swap_full');

  const { actions } = await replay(
    planOf([swapSlots.watcher], { send }).dispatch(swapSlots.requested({ ...OWN, to_slot_id: 2 })),
  );

  const types = actions.map(({ type }) => type);
  expect(types).toContain(swapSlots.failed.type);
  expect(types).not.toContain(activityChanged.type);
});
