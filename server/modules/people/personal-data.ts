import { sortKey } from '@contract/text';

import type { Tx } from '../../db/tx';
import { by, OWN, type PersonalData, type Subject } from '../../personal-data';
import { wordsFor } from '../../words';

/** Area, region, company, kind and active days stay: past reports are broken down by them. */
async function anonymise({ db, tenant, now }: Tx, { id }: Subject): Promise<void> {
  const name = wordsFor(tenant.language, 'privacy')('erasedPerson');

  await db
    .updateTable('people')
    .set({
      name,
      surname: '',
      sort_name: sortKey(name),
      email: null,
      pending_email: null,
      password_hash: null,
      role: 'user',
      employee_number: null,
      employee_id: null,
      articulator_id: null,
      workplace: '',
      is_suspended: false,
      is_delisted: false,
      signs_in_by_number: false,
      is_listed: false,
      is_public: false,
      locale: null,
      birthday: null,
      phone_number: '',
      mobile_number: '',
      id_type: null,
      id_number: '',
      api_tour: '',
      erased_at: now,
    })
    .where('id', '=', id)
    .execute();

  await db
    .updateTable('people')
    .set({ articulator_id: null })
    .where('articulator_id', '=', id)
    .execute();

  // A relative's surname would tell whose the anonymous row was.
  await db
    .updateTable('people')
    .set({ employee_id: null, is_suspended: false })
    .where('employee_id', '=', id)
    .execute();
}

export const personalData: PersonalData = {
  tables: {
    person_words: { ...OWN, export: { none: 'An index of the name, email and number.' } },
    absences: { ...OWN, erase: { keep: 'Past headcounts are worked out from it.' } },
    past_postings: { ...OWN, erase: { keep: 'Past headcounts are worked out from it.' } },
    people: {
      rows: by('id'),
      export: { without: ['password_hash', 'sort_name', 'erased_at'] },
      erase: anonymise,
    },
  },
};
