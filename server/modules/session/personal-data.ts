import { sql } from 'kysely';

import { OWN, type PersonalData } from '../../personal-data';

export const personalData: PersonalData = {
  tables: {
    sessions: { ...OWN, export: { without: ['token_hash'] } },
    pending_sign_ins: { ...OWN, export: { without: ['ticket_hash'] } },
    idempotency_keys: {
      // A reply that someone else got can hold the name in a field of its own.
      rows: ({ id, name }) =>
        sql`(person_id = ${id} or strpos(reply::text, ${JSON.stringify(name)}) > 0)`,
      export: { none: 'Copies of replies, kept for a day so that a retry does nothing twice.' },
      erase: 'delete',
    },
  },
  mentions: { idempotency_keys: ['reply'] },
};
