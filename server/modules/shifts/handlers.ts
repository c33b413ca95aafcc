import { adminShiftsApi } from '@contract/api/admin/shifts';
import { shiftsApi } from '@contract/api/shifts';
import { PAGE_SIZES } from '@contract/replies';

import type { Actor } from '../../actor';
import { paginate, presentPage } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { type Command, handle, implement } from '../../http/route';
import { changingOne, withData } from '../../replies';
import { loadActivity } from '../activities';
import { cancelSlot, editSlot, postponeSlot, removeSlot } from './change';
import { createSlots } from './create';
import { bookSlots, setWholeSeries, skipSlot, swapSlots } from './own';
import { presentSlot, selectSlots } from './queries';

const thenActivity =
  <Input extends { activity_id: number }>(command: Command<Input, void>) =>
  async (tx: Tx, actor: Actor, input: Input) => {
    await command(tx, actor, input);

    return { data: await loadActivity(tx, actor, input.activity_id) };
  };

export const routes = [
  ...implement<typeof shiftsApi>({
    list: handle(shiftsApi.list, async (tx, actor, input) => {
      const { id } = await loadActivity(tx, actor, input.id);
      const query = selectSlots(tx, actor).where('activity_id', '=', id);

      return presentPage(await paginate(query, input, PAGE_SIZES.options), (row) =>
        presentSlot(tx, row),
      );
    }),

    book: handle(shiftsApi.book, thenActivity(bookSlots)),
    skip: handle(shiftsApi.skip, thenActivity(skipSlot)),
    swap: handle(shiftsApi.swap, thenActivity(swapSlots)),
    series: handle(shiftsApi.series, thenActivity(setWholeSeries)),
  }),

  ...implement<typeof adminShiftsApi>({
    create: handle(adminShiftsApi.create, withData(createSlots)),
    update: handle(adminShiftsApi.update, withData(editSlot)),
    postpone: handle(adminShiftsApi.postpone, withData(postponeSlot)),
    cancel: handle(adminShiftsApi.cancel, withData(cancelSlot)),

    remove: handle(adminShiftsApi.remove, changingOne(removeSlot)),
  }),
];
