import { sql } from 'kysely';

import type { Tx } from '../../db/tx';
import { idsOf } from '../../ids';
import { by, OWN, type PersonalData } from '../../personal-data';
import { conflict } from '../../refusal';
import { removeImports } from './imports/records';

/** Nobody can tell whom an uploaded file names in a column or a sheet that was not read. */
async function discardOpenImports(tx: Tx): Promise<void> {
  const open = await tx.db
    .selectFrom('imports')
    .select(['id', 'state'])
    .where('state', '!=', 'done')
    .execute();

  if (open.some(({ state }) => state === 'applying')) throw conflict('erasure_during_import');

  await removeImports(tx, idsOf(open));
}

export const personalData: PersonalData = {
  tables: {
    imports: {
      rows: by('author_id', 'confirmer_id'),
      export: {
        none: 'They are about other people. That the person made them is on the audit trail.',
      },
      erase: discardOpenImports,
    },
    import_rows: {
      ...OWN,
      // A faulty row may have been matched to nobody. With no number either, its name is all that it has.
      rows: ({ id, emails, employee_number, name, surname }) => sql`(person_id = ${id}
        or lower(cells ->> 'email') = any(${emails})
        or cells ->> 'employee_number' = ${employee_number}
        or (person_id is null and coalesce(cells ->> 'employee_number', '') = ''
          and lower(cells ->> 'name') = lower(${name}) and lower(cells ->> 'surname') = lower(${surname})))`,
      export: { without: ['faults', 'previous'] },
    },
    waiting_invitations: OWN,
  },
  mentions: {
    imports: ['file_name', 'findings', 'failure'],
    import_rows: ['cells', 'previous', 'faults'],
  },
};
