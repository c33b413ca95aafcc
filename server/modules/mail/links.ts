import { HOUR_MS } from '@contract/time';

import { isAnyOf } from '../../db/lists';
import { digest, randomToken } from '../../db/secrets';
import type { LinkPurpose } from '../../db/tables/accounts';
import type { Tx } from '../../db/tx';
import { unprocessable } from '../../refusal';
import { isActiveOn } from '../people';

const PAGES: Record<LinkPurpose, string> = {
  password: '/password/reset',
  'sign-in': '/authentication',
  email: '/email/confirm',
  unsubscribe: '/unsubscribe',
  seat: '/give-up-seat',
};

/** Each of these is about a topic or a seat of its own, and opens no account. */
const STAND_ALONE: LinkPurpose[] = ['unsubscribe', 'seat'];

interface NewLink {
  personId: number;
  purpose: LinkPurpose;
  address: string;
  destination: string | null;
  hours: number;
}

/** Only the hash is stored, so the address returned here exists nowhere but in the mail. */
export async function issueLink({ db, now, tenant }: Tx, link: NewLink): Promise<string> {
  const token = randomToken();

  await db
    .insertInto('links')
    .values({
      token_hash: digest(token),
      person_id: link.personId,
      purpose: link.purpose,
      address_hash: digest(link.address),
      destination: link.destination,
      expires_at: new Date(now.getTime() + link.hours * HOUR_MS),
    })
    .execute();

  return new URL(`${PAGES[link.purpose]}/${token}`, tenant.public_url).href;
}

/** The link behind a token, if it is alive and for this purpose. It stays unspent. */
export async function checkLink({ db, now, today }: Tx, purpose: LinkPurpose, token: string) {
  const link = await db
    .selectFrom('links')
    .innerJoin('people', 'people.id', 'links.person_id')
    .select([
      'person_id',
      'destination',
      'expires_at',
      'address_hash',
      'email',
      'pending_email',
      'last_active_day',
    ])
    .where('token_hash', '=', digest(token))
    .where('purpose', '=', purpose)
    .executeTakeFirst();

  const address = purpose === 'email' ? link?.pending_email : link?.email;

  if (!link || !address || link.address_hash !== digest(address) || !isActiveOn(link, today)) {
    throw unprocessable('link_invalid');
  }

  if (link.expires_at <= now) throw unprocessable('link_expired');

  return { personId: link.person_id, address, destination: link.destination };
}

/** Uses a link up, and with it the person's others of the same purpose. */
export async function spendLink(tx: Tx, purpose: LinkPurpose, token: string) {
  const link = await checkLink(tx, purpose, token);

  const spent = await tx.db
    .deleteFrom('links')
    .where('person_id', '=', link.personId)
    .where('purpose', '=', purpose)
    .$if(STAND_ALONE.includes(purpose), (query) => query.where('token_hash', '=', digest(token)))
    .returning('token_hash')
    .execute();

  // Of two uses at once, the second finds the row gone.
  if (!spent.some(({ token_hash }) => token_hash === digest(token)))
    throw unprocessable('link_invalid');

  return link;
}

/** Ends every link that could open these people's accounts. */
export async function revokeLinks({ db }: Tx, personIds: number[]): Promise<void> {
  await db
    .deleteFrom('links')
    .where(isAnyOf('person_id', personIds))
    .where('purpose', 'not in', STAND_ALONE)
    .execute();
}
