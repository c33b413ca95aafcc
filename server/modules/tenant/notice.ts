import { sql } from 'kysely';

import { type Actor, requirePerson } from '../../actor';
import { lockRecords } from '../../db/records';
import type { Tx } from '../../db/tx';
import { conflict } from '../../refusal';
import { sanitizeRichText } from '../../rich-text';
import { audit } from '../audit';

const NO_NOTICE = { version: 0, text: '', published_at: null };

const selectLatest = ({ db }: Tx) =>
  db
    .selectFrom('privacy_notices')
    .select(['version', 'text', 'published_at'])
    .orderBy('version', 'desc')
    .limit(1);

export async function findNotice(tx: Tx) {
  return (await selectLatest(tx).executeTakeFirst()) ?? NO_NOTICE;
}

/** A changed text is a new version, which everyone is asked to accept. */
export async function setPrivacyNotice(
  tx: Tx,
  actor: Actor,
  input: { text: string },
): Promise<void> {
  const { db, tenant, now } = tx;
  const text = sanitizeRichText(input.text);

  // Two admins who save at once take turns for the next number.
  await lockRecords(tx, 'tenants', [tenant.id]);

  const latest = await findNotice(tx);
  const version = latest.text === text ? latest.version : latest.version + 1;

  if (version > latest.version)
    await db.insertInto('privacy_notices').values({ version, text, published_at: now }).execute();

  await audit(tx, actor, [
    {
      kind: 'tenant.updated',
      subjectId: tenant.id,
      details: { fields: ['privacy_notice'], version },
    },
  ]);
}

async function record(
  { db }: Tx,
  person_id: number,
  version: number,
  accepted_at: Date,
): Promise<void> {
  await db
    .insertInto('notice_acceptances')
    .values({ person_id, version, accepted_at })
    .onConflict((clash) => clash.doNothing())
    .execute();
}

export async function acceptNotice(
  tx: Tx,
  actor: Actor,
  { version }: { version: number },
): Promise<void> {
  if (version !== (await findNotice(tx)).version) throw conflict('notice_changed');

  await record(tx, requirePerson(actor).id, version, tx.now);
}

/** Records that someone accepted the notice that was in force at a past moment, such as when they registered. */
export async function recordAcceptanceAt(tx: Tx, personId: number, moment: Date): Promise<void> {
  const notice = await selectLatest(tx).where('published_at', '<=', moment).executeTakeFirst();

  if (notice?.text) await record(tx, personId, notice.version, moment);
}

/** Whether a person has accepted the latest notice, or there is none, as a column. */
export const hasAcceptedNotice = (personId: number) => sql<boolean>`coalesce((
  select text = '' or exists (
    select from notice_acceptances where person_id = ${personId} and version = notices.version)
  from privacy_notices as notices order by version desc limit 1), true)`;
