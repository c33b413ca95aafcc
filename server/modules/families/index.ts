import { familiesApi as api } from '@contract/api/families';

import { handle, implement } from '../../http/route';
import { changingOne, withCount, withData, withId } from '../../replies';
import { addChild, editChild, removeChild } from './children';
import { listFamily } from './members';
import { bringFamily, keepChildrenAccompanied, takeOut } from './party';

export { childRemoved, selectChildren } from './children';
export { addChild, bringFamily };

export const subscribers = [keepChildrenAccompanied];

export const routes = implement<typeof api>({
  list: handle(api.list, withData(listFamily)),

  addChild: handle(api.addChild, withId(addChild)),

  editChild: handle(api.editChild, changingOne(editChild)),

  removeChild: handle(api.removeChild, changingOne(removeChild)),

  bring: handle(api.bring, withCount(bringFamily)),

  takeOut: handle(api.takeOut, changingOne(takeOut)),
});
