import type { Tx } from '../../db/tx';
import {
  ANONYMOUS,
  ofOwnApplications,
  ownRows,
  type PersonalData,
  type Subject,
  WITH_ACTIVITY,
} from '../../personal-data';

async function eraseApplications({ db }: Tx, { id }: Subject): Promise<void> {
  const own = db.selectFrom('applications').select('id').where('person_id', '=', id);

  await db
    .updateTable('applications')
    .set({ comment: '', answers: '[]', booked_with: null })
    .where('person_id', '=', id)
    .execute();

  // A relative's name would tell whose the anonymous application was.
  await db
    .updateTable('applications')
    .set({ booked_with: null })
    .where('booked_with', 'in', own)
    .execute();
}

export const personalData: PersonalData = {
  tables: {
    applications: {
      rows: ownRows,
      export: WITH_ACTIVITY,
      erase: eraseApplications,
    },
    bookings: { rows: ofOwnApplications, export: 'all', erase: ANONYMOUS },
  },
  mentions: { applications: ['comment', 'answers', 'accepted_terms'] },
};
