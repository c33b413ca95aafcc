import { sql } from 'kysely';

import type { PersonalData } from '../../personal-data';
import { ENTRY_TABLE } from './subjects';

export const personalData: PersonalData = {
  tables: {
    audit_log: {
      rows: ({ id }) =>
        sql`(actor_id = ${id} or (subject_id = ${id} and ${ENTRY_TABLE} = 'people'))`,
      export: 'all',
      // The one change that the table's trigger allows, and only once the person is marked as erased.
      erase: ({ db }, { id }) =>
        db
          .updateTable('audit_log')
          .set({ details: '{}' })
          .where('kind', 'like', 'person.%')
          .where('subject_id', '=', id)
          .execute(),
    },
  },
};
