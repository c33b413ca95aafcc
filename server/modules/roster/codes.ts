import { sql } from 'kysely';

import type { adminRosterApi } from '@contract/api/admin/roster';
import type { Attachment, InputOf } from '@contract/endpoint';
import { ACTIVATION_CODES, REACH } from '@contract/rules/invitations';
import { fullName } from '@contract/text';

import type { Tx } from '../../db/tx';
import { fileOf } from '../../documents/export';
import { loadBrand } from '../../documents/pdf';
import type { Call } from '../../http/route';
import { idsOf } from '../../ids';
import { conflict, found } from '../../refusal';
import { wordsFor } from '../../words';
import { issueCodes } from '../accounts';
import { audit } from '../audit';
import { isActive } from '../people';
import { drawSlips, type Holder } from './slips';
import { selectWithStanding } from './standing';

const HOLDER = ['id', 'name', 'surname', 'employee_number', 'area', 'workplace'] as const;

async function print(call: Call, choose: (tx: Tx) => Promise<Holder[]>): Promise<Attachment> {
  const { today, ...slips } = await call.transact(async (tx) => {
    const people = await choose(tx);
    const ids = idsOf(people);

    await audit(tx, call.actor, [
      { kind: 'roster.coded', subjectId: tx.tenant.id, details: { ids } },
    ]);

    return { ...(await issueCodes(tx, people)), brand: await loadBrand(tx), today: tx.today };
  });

  const title = wordsFor(call.locale, 'roster')('files.codes');
  const bytes = await drawSlips({ ...slips, title, tenant: call.tenant, locale: call.locale });

  return fileOf(`${today} ${title}`, 'pdf', bytes);
}

/** A file holds those whose codes are oldest, so asking again goes on with the rest. */
export function printCodes(
  call: Call,
  { area, replace }: InputOf<typeof adminRosterApi.printCodes>,
) {
  return print(call, async (tx) => {
    const people = await selectWithStanding(tx, replace ? REACH.codes : ['uncoded'], area)
      .select(HOLDER)
      .orderBy(
        sql`(select expires_at from activation_codes where person_id = people.id) nulls first`,
      )
      .orderBy('workplace')
      .orderBy('area')
      .orderBy('sort_name')
      .limit(ACTIVATION_CODES.perFile)
      .execute();

    if (people.length === 0) throw conflict('nobody_needs_code');

    return people;
  });
}

export function printCode(call: Call, { id }: { id: number }) {
  return print(call, async (tx) => {
    const person = await tx.db
      .selectFrom('people')
      .select([...HOLDER, 'email', isActive(tx).as('isActive')])
      .where('id', '=', id)
      .executeTakeFirst()
      .then(found);

    if (!person.isActive) throw conflict('person_inactive', { name: fullName(person) });
    if (person.email !== null || person.employee_number === null) throw conflict('code_not_for');

    return [person];
  });
}
