import type { adminPrivacyApi } from '@contract/api/admin/privacy';
import type { privacyApi } from '@contract/api/privacy';
import type { InputOf } from '@contract/endpoint';
import { PAGE_SIZES } from '@contract/replies';
import { type RequestState, RESPONSE_DAYS } from '@contract/rules/privacy';
import { addDays } from '@contract/time';

import { type Actor, requirePerson } from '../../actor';
import { isInList, ordering, paginate, presentPage } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { conflict, found } from '../../refusal';
import { audit } from '../audit';
import { notify } from '../notifications';
import { matchesPerson } from '../people';

type AdminApi = typeof adminPrivacyApi;

const COLUMNS = [
  'privacy_requests.id',
  'privacy_requests.kind',
  'privacy_requests.created_at',
  'state',
  'details',
  'answer',
  'due_on',
] as const;

const present = <Row extends { created_at: Date }>(row: Row) => ({
  ...row,
  created_at: row.created_at.toISOString(),
});

export const selectOpenRequests = ({ db }: Tx) =>
  db.selectFrom('privacy_requests').where('state', '=', 'open');

export async function responseDays({ db }: Tx): Promise<number> {
  const terms = await db.selectFrom('privacy_terms').select('response_days').executeTakeFirst();

  return terms?.response_days ?? RESPONSE_DAYS.initial;
}

/** Requests that are open keep the day that their people were promised. */
export async function setResponseDays(
  tx: Tx,
  actor: Actor,
  terms: InputOf<AdminApi['setResponseDays']>,
) {
  await tx.db
    .insertInto('privacy_terms')
    .values(terms)
    .onConflict((clash) => clash.constraint('privacy_terms_pkey').doUpdateSet(terms))
    .execute();

  await audit(tx, actor, [{ kind: 'tenant.updated', subjectId: tx.tenant.id, details: terms }]);
}

export async function makeRequest(
  tx: Tx,
  actor: Actor,
  { kind, details = '' }: InputOf<typeof privacyApi.request>,
) {
  const made = await tx.db
    .insertInto('privacy_requests')
    .values({
      person_id: requirePerson(actor).id,
      kind,
      details,
      state: 'open',
      due_on: addDays(tx.today, await responseDays(tx)),
      created_at: tx.now,
    })
    .onConflict((clash) => clash.doNothing())
    .returning(COLUMNS)
    .executeTakeFirst();

  if (!made) throw conflict('request_already_open');

  await audit(tx, actor, [
    { kind: 'request.submitted', subjectId: made.id, details: { kind: [kind] } },
  ]);

  return present(made);
}

const selectRequest = ({ db }: Tx, id: number) =>
  db
    .selectFrom('privacy_requests')
    .select(['id', 'person_id', 'kind', 'state'])
    .where('id', '=', id)
    .forNoKeyUpdate();

async function close(
  tx: Tx,
  actor: Actor,
  request: { id: number; state: RequestState },
  outcome: { state: Exclude<RequestState, 'open'>; answer?: string },
): Promise<void> {
  if (request.state !== 'open') throw conflict('request_closed');

  await tx.db
    .updateTable('privacy_requests')
    .set({ ...outcome, closed_at: tx.now })
    .where('id', '=', request.id)
    .execute();

  await audit(tx, actor, [{ kind: `request.${outcome.state}`, subjectId: request.id }]);
}

export async function withdrawRequest(tx: Tx, actor: Actor, { id }: { id: number }): Promise<void> {
  const own = selectRequest(tx, id).where('person_id', '=', requirePerson(actor).id);

  await close(tx, actor, found(await own.executeTakeFirst()), { state: 'withdrawn' });
}

export async function answerRequest(
  tx: Tx,
  actor: Actor,
  { id, ...outcome }: InputOf<AdminApi['answer']>,
) {
  const request = found(await selectRequest(tx, id).executeTakeFirst());
  if (request.kind === 'erasure' && outcome.state === 'done')
    throw conflict('request_needs_erasure');

  await close(tx, actor, request, outcome);
  await notify(tx, [{ kind: 'requestAnswered', person_id: request.person_id }]);
}

export async function requestsOf({ db }: Tx, personId: number) {
  const requests = await db
    .selectFrom('privacy_requests')
    .select(COLUMNS)
    .where('person_id', '=', personId)
    .orderBy('id', 'desc')
    .limit(PAGE_SIZES.options)
    .execute();

  return requests.map(present);
}

export async function listRequests(tx: Tx, _: Actor, input: InputOf<AdminApi['list']>) {
  const query = tx.db
    .selectFrom('privacy_requests')
    .innerJoin('people', 'people.id', 'person_id')
    .select([...COLUMNS, 'person_id', 'name', 'surname', 'email'])
    .where(matchesPerson('person_id', input['filter[search]'] ?? ''))
    .where(isInList('state', input['filter[state]']))
    .orderBy(
      ordering(
        { name: 'sort_name', due_on: 'due_on' },
        input.sort ?? 'due_on',
        'privacy_requests.id',
      ),
    );

  return presentPage(
    await paginate(query, input, PAGE_SIZES.rows),
    ({ person_id, name, surname, email, ...row }) => ({
      ...present(row),
      person: { id: person_id, name, surname, email },
    }),
  );
}
