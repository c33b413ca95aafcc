import { sql } from 'kysely';

import type { adminRosterApi, AreaRow, Standings } from '@contract/api/admin/roster';
import type { InputOf } from '@contract/endpoint';
import { PAGE_SIZES } from '@contract/replies';
import type { Standing } from '@contract/rules/invitations';

import { inSpanishOrder, isAmong, pageOfList } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { isActive } from '../people';

/** It is derived, so an invitation sent by hand or a registration counts like any other. */
const standing = sql<Standing>`case
  when password_hash is not null then 'activated'
  when email is null then case when codes.person_id is null then 'uncoded' else 'coded' end
  when waiting_invitations.person_id is not null then 'waiting'
  when last_mails.state is null then 'uninvited'
  when last_mails.state = 'failed' then 'failed'
  else 'invited' end`;

/** Everyone who is active and has a number, or those of one area. */
function selectEmployees(tx: Tx, area?: string) {
  const codes = tx.db
    .selectFrom('activation_codes')
    .select('person_id')
    .where('expires_at', '>', tx.now);

  const lastMails = tx.db
    .selectFrom('mails')
    .distinctOn('person_id')
    .select(['person_id', 'state'])
    .where(isAmong('kind', ['invitation', 'reminder']))
    .orderBy('person_id')
    .orderBy('id', 'desc');

  return tx.db
    .selectFrom('people')
    .leftJoin(codes.as('codes'), 'codes.person_id', 'people.id')
    .leftJoin('waiting_invitations', 'waiting_invitations.person_id', 'people.id')
    .leftJoin(lastMails.as('last_mails'), 'last_mails.person_id', 'people.id')
    .where('employee_number', 'is not', null)
    .where(isActive(tx))
    .$if(area !== undefined, (query) => query.where('area', '=', area ?? ''));
}

export const selectWithStanding = (tx: Tx, standings: readonly Standing[], area?: string) =>
  selectEmployees(tx, area).where(sql<boolean>`${standing} = any(${standings})`);

const NOBODY: Standings = {
  employees: 0,
  activated: 0,
  uninvited: 0,
  waiting: 0,
  invited: 0,
  failed: 0,
  uncoded: 0,
  coded: 0,
};

export async function listAreas(tx: Tx, input: InputOf<typeof adminRosterApi.areas>) {
  const groups = await selectEmployees(tx)
    .select(['area', standing.as('standing'), sql<number>`count(*)`.as('count')])
    .groupBy(['area', 'standing'])
    .orderBy(sql`area = ''`)
    .orderBy(inSpanishOrder('area'))
    .execute();

  const areas = new Map<string, AreaRow>();
  const totals = { ...NOBODY };

  for (const group of groups) {
    const { area, count } = group;
    const row = areas.get(area) ?? { ...NOBODY, id: areas.size + 1, area };
    areas.set(area, row);

    for (const tally of [row, totals]) {
      tally[group.standing] += count;
      tally.employees += count;
    }
  }

  return { ...pageOfList([...areas.values()], input, PAGE_SIZES.rows), totals };
}
