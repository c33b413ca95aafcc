import { sql } from 'kysely';

import { commented, postDeleted } from '../community';
import { notify, takeBack } from './notify';

const KINDS = { post_id: 'postCommented', profile_id: 'profileCommented' } as const;

export const commentSubscribers = [
  commented.subscriber(async (tx, { on, subjectId, ownerId, authorId }) => {
    if (ownerId === authorId) return;

    await notify(tx, [
      { kind: KINDS[on], person_id: ownerId, actor_id: authorId, subject_id: subjectId },
    ]);
  }),

  postDeleted.subscriber((tx, { id, authorId }) =>
    takeBack(tx, sql`person_id = ${authorId} and kind = 'postCommented' and subject_id = ${id}`),
  ),
];
