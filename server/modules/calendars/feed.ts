import { calendarsApi } from '@contract/api/calendars';
import { fillPath } from '@contract/endpoint';
import { FEED_LIMITS } from '@contract/rules/calendars';
import { localeFor } from '@contract/tenant';

import { type Actor, requirePerson } from '../../actor';
import { isAnyOf } from '../../db/lists';
import { digest, randomToken } from '../../db/secrets';
import type { Tx } from '../../db/tx';
import { type Download, handle, handleInSteps, implement } from '../../http/route';
import { daysBefore } from '../../jobs/sweep';
import { found } from '../../refusal';
import { changedCount } from '../../replies';
import { isActive } from '../people';
import { asCommitment, selectCommitments } from './events';
import { CALENDAR_TYPE, writeCalendar } from './ical';

const FEED_PATH = 'entity/{entity}/calendar-feed/{token}/commitments.ics';
const REFRESH_SECONDS = 60 * 60;

/** Only the hash is stored, so the address returned here cannot be shown again. */
export async function openFeed({ db, now, tenant }: Tx, actor: Actor): Promise<string> {
  const token = randomToken();
  const feed = { token_hash: digest(token), created_at: now };

  await db
    .insertInto('calendar_feeds')
    .values({ ...feed, person_id: requirePerson(actor).id })
    .onConflict((clash) => clash.constraint('calendar_feeds_pkey').doUpdateSet(feed))
    .execute();

  const path = fillPath(FEED_PATH, (name) => (name === 'token' ? token : String(tenant.id)));

  return new URL(`/api/${path}`, tenant.public_url).href;
}

export async function closeFeeds({ db }: Tx, personIds: number[]): Promise<number> {
  const { numDeletedRows } = await db
    .deleteFrom('calendar_feeds')
    .where(isAnyOf('person_id', personIds))
    .executeTakeFirstOrThrow();

  return Number(numDeletedRows);
}

async function writeFeed(tx: Tx, token: string): Promise<string> {
  const { tenant } = tx;

  const owner = found(
    await tx.db
      .selectFrom('calendar_feeds')
      .innerJoin('people', 'people.id', 'calendar_feeds.person_id')
      .select(['people.id', 'people.locale'])
      .where('token_hash', '=', digest(token))
      .where(isActive(tx))
      .executeTakeFirst(),
  );

  const events = await selectCommitments(tx, owner.id)
    .where('slots.ends_at', '>', daysBefore(tx, FEED_LIMITS.pastDays))
    .limit(FEED_LIMITS.events)
    .execute();

  const locale = localeFor(tenant, owner.locale);

  return writeCalendar({ ...tx, locale }, events.map(asCommitment), {
    name: tenant.name,
    ttl: REFRESH_SECONDS,
  });
}

/** A calendar service fetches it with no cookie and no header: the address is the whole secret. */
export const feedDownload: Download = {
  path: FEED_PATH,
  summary: 'Someone’s seats as a calendar feed, for whoever has its address',
  types: [CALENDAR_TYPE],

  serve: async ({ transact }, { token = '' }) => ({
    body: Buffer.from(await transact((tx) => writeFeed(tx, token))),
    type: CALENDAR_TYPE,
    name: 'commitments.ics',
    isPublic: false,
  }),
};

export const routes = implement<typeof calendarsApi>({
  feed: handle(calendarsApi.feed, async ({ db }, actor) => {
    const feed = await db
      .selectFrom('calendar_feeds')
      .select('created_at')
      .where('person_id', '=', requirePerson(actor).id)
      .executeTakeFirst();

    return { data: { created_at: feed?.created_at.toISOString() ?? null } };
  }),

  // In steps, so that no `Idempotency-Key` keeps a copy of the address.
  openFeed: handleInSteps(calendarsApi.openFeed, async ({ actor, transact }) => ({
    data: { url: await transact((tx) => openFeed(tx, actor)) },
  })),

  closeFeed: handle(calendarsApi.closeFeed, async (tx, actor) =>
    changedCount(await closeFeeds(tx, [requirePerson(actor).id])),
  ),
});
