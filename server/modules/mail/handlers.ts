import { adminMailApi, TROUBLED_STATES } from '@contract/api/admin/mail';
import type { InputOf } from '@contract/endpoint';
import { PAGE_SIZES } from '@contract/replies';

import type { Actor } from '../../actor';
import { containsWords, isAnyOf, isInList, ordering, paginate, presentPage } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { handle, implement } from '../../http/route';
import { idsOf } from '../../ids';
import { enqueue } from '../../jobs/job';
import { foundAll } from '../../refusal';
import { withCount } from '../../replies';
import { auditEach } from '../audit';
import { matchesPerson } from '../people';
import { deliverMail } from './deliver';
import { selectMails } from './queries';

export const selectTroubledMail = ({ db }: Tx) =>
  db.selectFrom('mails').where(isAnyOf('state', TROUBLED_STATES));

async function listMail(tx: Tx, _: Actor, input: InputOf<typeof adminMailApi.list>) {
  const search = input['filter[search]'] ?? '';

  const query = selectMails(tx)
    .where(isInList('mails.state', input['filter[state]']))
    .where((where) =>
      where.or([
        matchesPerson('people.id', search),
        containsWords('registrations.search_text', search),
      ]),
    )
    .orderBy(ordering({ created_at: 'mails.created_at' }, input.sort ?? '-created_at', 'mails.id'));

  return presentPage(await paginate(query, input, PAGE_SIZES.rows), (row) => ({
    ...row,
    created_at: row.created_at.toISOString(),
  }));
}

async function resendMail(tx: Tx, actor: Actor, { ids }: { ids: number[] }): Promise<number> {
  foundAll(await tx.db.selectFrom('mails').select('id').where(isAnyOf('id', ids)).execute(), ids);

  const requeued = await tx.db
    .updateTable('mails')
    .set({ state: 'queued' })
    .where(isAnyOf('id', ids))
    .where(isAnyOf('state', TROUBLED_STATES))
    .returning('id')
    .execute();

  await enqueue(tx, deliverMail, idsOf(requeued));
  await auditEach(tx, actor, 'mail.resent', idsOf(requeued));

  return requeued.length;
}

export const routes = implement<typeof adminMailApi>({
  list: handle(adminMailApi.list, listMail),
  resend: handle(adminMailApi.resend, withCount(resendMail)),
});
