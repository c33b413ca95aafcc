// The reads that `pages` times. They come from the contract, so a new one is timed from its birth.

import { sql } from 'kysely';

import type { Endpoint } from '@contract/endpoint';
import { ROUTES } from '@server/app';
import type { Tx } from '@server/db/tx';
import { found } from '@server/refusal';

import type { Bank } from './bank';
import { DEMO_TENANT } from './load';
import { type Member, openSessions } from './sessions';

export interface PageCall {
  name: string;
  path: string;
  as: Member;
  /** A bare count of the rows that the reply totals, where those grow with the tenant. */
  total?: string;
}

/** Reads that write or need a mailed token, and reports, which add up the whole tenant and have a scenario of their own. */
const LEFT_OUT =
  /markasread|deleteMessage|\/check$|\/like$|^admin\/reports|^impact\/year$|^reminder\//;

/** Who calls. The first that fits decides; with none, one of the bank's people. */
const CALLERS: [RegExp, string][] = [
  [/^admin\/organizations\/mine/, 'manager'],
  [/^admin\/|^checkin|^entity\/\{entity\}\/users/, 'admin'],
  [/^dependentUsers/, 'articulator'],
  [/^activity\/\{id\}\/guide/, 'volunteer'],
];

const firstOf = (table: string) => `select min(id) from ${table}`;

const MARKDOWN = `resources join lessons on lessons.id = lesson_id
  join chapters on chapters.id = chapter_id join topics on topics.id = topic_id where file like '%.md'`;

/** What `{id}` names. The first that fits decides; with none, one of the bank's activities. */
const recordsFor = (openId: number): [RegExp, string][] => [
  [/^checkin/, `select id from slots where activity_id = ${openId}`],
  [/^admin\/guides/, `select min(guide_id) from ${MARKDOWN}`],
  [/^admin\/imports/, firstOf('imports')],
  [/^admin\/organizations/, firstOf('organizations')],
  [/^community/, firstOf('posts')],
  [/^places\/states/, 'select min(state_id) from profiles'],
  [/\/proposal$/, 'select min(activity_id) from proposals'],
  [
    /\/(guide|learners)$/,
    `select min(activity_id) from activity_guides join applications using (activity_id)
      where status in (2, 5, 7, 8) and person_id = (select id from people where email = 'volunteer@demo.test')`,
  ],
];

const OF_A_PERSON = /^(user|admin\/people)\/|talents\/\{id\}/;

const count = (rows: string) => `select count(*) from ${rows}`;

const CURRENT = count('activities where status in (1, 2)');
const PENDING_HOURS = count(`hour_entries where state = 'pending'`);
const ACTIVE = count(`people where kind not in ('child', 'walk-in')
  and (last_active_day is null or last_active_day > current_date)`);
const UNDECIDED = count(`applications where status in (0, 1)
  and id in (select application_id from bookings where state = 'requested')`);

const TOTALS: Record<string, string> = {
  activity: CURRENT,
  'activity/allwithuser': CURRENT,
  'map/activities': CURRENT,
  discover: CURRENT,
  community: count('posts where deleted_at is null and hidden_at is null'),
  'entity/{entity}/users': ACTIVE,
  'entity/{entity}/talents': count('people where is_listed'),
  'admin/activities': count('activities'),
  'admin/activities/{id}/candidates': ACTIVE,
  'admin/applications': count('applications'),
  'admin/audit': count('audit_log'),
  'admin/catalogs/{catalog}': count('person_causes'),
  'admin/experiences': count('survey_responses where share_comment'),
  'admin/hours': count('hour_entries'),
  'admin/people': count(`people where erased_at is null and kind <> 'child'`),
  'admin/privacy': count('notice_acceptances where version = 1'),
  'admin/roster/areas': 'select area, count(*) from people group by 1',
  'admin/overview': `select (${PENDING_HOURS}), (${UNDECIDED}), (${UNDECIDED} and applied_at < now())`,
};

/** The same reads as a screen asks for them. */
const VARIANTS: [path: string, query: string, total?: string][] = [
  [
    'activity/allwithuser',
    'filter[withTitle]=lectura',
    `${CURRENT} and strpos(search_text, 'lectura') > 0`,
  ],
  [
    'activity/allwithuser',
    'filter[view_activities.status]=3',
    count('activities where status = 3'),
  ],
  ['admin/applications', 'filter[status]=queue', UNDECIDED],
  ['admin/hours', 'filter[state]=pending', PENDING_HOURS],
  ['admin/people', 'filter[search]=bank1234@demo.test'],
];

const fitting = (table: [RegExp, string][], path: string) =>
  table.find(([pattern]) => pattern.test(path))?.[1];

export async function callsIn(tx: Tx, bank: Bank): Promise<PageCall[]> {
  const idFrom = async (query: string) =>
    found(
      Object.values(
        found((await sql.raw<Record<string, number>>(query).execute(tx.db)).rows[0]),
      )[0],
    );

  const personId = found(bank.personIds[0]);
  const openId = found(bank.activityIds[0]);
  const finishedId = found(bank.activityIds[1]);
  const messageId = await idFrom(`select max(id) from chat_messages where activity_id = ${openId}`);

  const queries: Record<string, string> = {
    user: 'filter[email]=volunteer@demo.test',
    'places/addresses': 'search=puebla',
    lastMessage: `roomId=${openId}`,
    moreMessage: `msjId=${messageId}`,
    'chat/changes': `roomId=${openId}&after=490`,
    'checkin/{id}/candidates': 'filter[search]=bank1234',
    'admin/imports': 'kind=roster',
    'admin/imports/{id}/rows': 'filter[outcome]=new',
  };

  async function callOf(template: string, query = queries[template], total?: string) {
    const account = fitting(CALLERS, template);
    const callerId = account
      ? await idFrom(`select id from people where email = '${account}@demo.test'`)
      : personId;

    const record = fitting(recordsFor(openId), template);
    const activityId = /commentary|surveys|attendance|results/.test(template) ? finishedId : openId;
    const id = record ? await idFrom(record) : OF_A_PERSON.test(template) ? personId : activityId;

    const values: Record<string, () => Promise<number> | number | string> = {
      id: () => id,
      userId: () => callerId,
      entity: () => DEMO_TENANT,
      entityId: () => DEMO_TENANT,
      country: () => 'MX',
      catalog: () => 'causes',
      section: () => 'extra',
      resource_id: () => idFrom(`select min(resources.id) from ${MARKDOWN} and guide_id = ${id}`),
    };

    let path = template;
    for (const [whole, name = ''] of template.matchAll(/\{(\w+)\}/g))
      path = path.replace(whole, String(await found(values[name])()));

    const [as] = await openSessions(tx, [callerId]);

    return { name: template, path: query ? `${path}?${query}` : path, as: found(as), total };
  }

  const isTimed = ({ method, produces, path }: Endpoint) =>
    method === 'GET' && !produces && !LEFT_OUT.test(path);

  const calls: PageCall[] = [];

  for (const { path } of ROUTES.map(({ endpoint }) => endpoint).filter(isTimed))
    calls.push(await callOf(path, undefined, TOTALS[path]));

  for (const [path, query, total] of VARIANTS)
    calls.push({ ...(await callOf(path, query, total)), name: `${path}?${query}` });

  return calls;
}
