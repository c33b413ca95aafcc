import { familiesApi as api } from '@contract/api/families';

import { changedCount, handle, implement } from '../../http/route';
import { addChild, editChild, removeChild } from './children';
import { listFamily } from './members';
import { bringFamily, keepChildrenAccompanied, takeOut } from './party';

export { personalData } from './personal-data';
export { childRemoved, selectChildren } from './children';
export { addChild, bringFamily };

export const subscribers = [keepChildrenAccompanied];

export const routes = implement<typeof api>({
  list: handle(api.list, async (tx, actor, input) => ({
    data: await listFamily(tx, actor, input),
  })),

  addChild: handle(api.addChild, async (tx, actor, input) => ({
    data: { id: await addChild(tx, actor, input) },
  })),

  editChild: handle(api.editChild, async (tx, actor, input) => {
    await editChild(tx, actor, input);

    return changedCount(1);
  }),

  removeChild: handle(api.removeChild, async (tx, actor, input) => {
    await removeChild(tx, actor, input);

    return changedCount(1);
  }),

  bring: handle(api.bring, async (tx, actor, input) =>
    changedCount(await bringFamily(tx, actor, input)),
  ),

  takeOut: handle(api.takeOut, async (tx, actor, input) => {
    await takeOut(tx, actor, input);

    return changedCount(1);
  }),
});
