import { isAccepted } from '@contract/rules/applications';

import { raise } from '../../realtime/signal';
import { activityChanged, organisersChanged } from '../activities';
import { applicationsMoved } from '../applications';
import { memberRoutes } from './handlers';
import { everyoneOf } from './members';
import { moderatorRoutes } from './moderating';
import { roomChanged, roomsChanged } from './signals';

export { personalData } from './personal-data';
export { frames } from './frames';
export { requireMessage } from './history';
export { selectMemberships } from './members';
export { markRead, messageDeleted, removeMessage, sendMessage } from './messages';
export { setReadOnly } from './moderating';

export const routes = [...memberRoutes, ...moderatorRoutes];
export const signals = [roomChanged, roomsChanged];

export const subscribers = [
  applicationsMoved.subscriber(async (tx, { moves }) =>
    raise(
      tx,
      roomsChanged,
      moves
        .filter(({ from, to }) => isAccepted(from) !== isAccepted(to))
        .map(({ personId }) => personId),
    ),
  ),

  // A room comes with publication, goes with archiving, and can be closed while its activity is finished.
  activityChanged.subscriber(async (tx, { before, after }) => {
    if (before.status !== after.status) raise(tx, roomsChanged, await everyoneOf(tx, after.id));
  }),

  organisersChanged.subscriber(async (tx, { personIds }) => raise(tx, roomsChanged, personIds)),
];
