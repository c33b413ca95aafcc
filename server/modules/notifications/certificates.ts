import { sql } from 'kysely';

import { isAnyPart } from '../../db/records';
import { certificatesGranted, certificatesRevoked } from '../certificates';
import { notify, takeBack } from './notify';

export const certificateSubscribers = [
  certificatesGranted.subscriber((tx, { holders }) =>
    notify(
      tx,
      holders.map(({ person_id, activity_id }) => ({ kind: 'certified', person_id, activity_id })),
    ),
  ),

  certificatesRevoked.subscriber((tx, { holders }) =>
    takeBack(tx, sql`kind = 'certified' and ${isAnyPart(holders)}`),
  ),
];
