import { sql } from 'kysely';

import type { Locale } from '@contract/locales';

import type { Tx } from '../../db/tx';

// A changed email is confirmed at the new address.
const address = sql<string | null>`case
  when mails.kind = 'confirmEmail' then people.pending_email
  else coalesce(people.email, registrations.email) end`;

/** Mails with their recipients as they are now. */
export function selectMails({ db }: Tx) {
  return db
    .selectFrom('mails')
    .leftJoin('people', 'people.id', 'mails.person_id')
    .leftJoin('registrations', 'registrations.id', 'mails.registration_id')
    .selectAll('mails')
    .select([
      address.as('email'),
      sql<string>`coalesce(people.name, registrations.name)`.as('name'),
      sql<string>`coalesce(people.surname, registrations.surname)`.as('surname'),
      sql<Locale | null>`coalesce(people.locale, registrations.locale)`.as('locale'),
      'people.last_active_day',
    ]);
}
