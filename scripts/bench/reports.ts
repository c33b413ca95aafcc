import { sql } from 'kysely';

import { openBeside, seedWith } from './database';
import { type Figure, figureOf, timed } from './figures';
import { ENTRIES, fillHistory, YEAR } from './history';
import { fetchOk, longestWait, signIn } from './load';
import { peakMegabytes, residentMegabytes } from './memory';
import type { Stage } from './stage';

const ROUNDS = 5;
const TIMES_BARE = 1.5;
const MAX_GROWTH_MB = 200;
const MAX_WAIT_MS = 1000;

const YEAR_BEFORE = { from: '2019-01-01', to: '2019-12-31' };

/** The figures that come from hours and the headcount, the way one would write them by hand. */
const bareSummary = ({ from, to }: typeof YEAR) => sql<{ minutes: number }>`
  with volunteers as (
    select person_id, activity_id, person_kind, sum(minutes) as minutes, sum(minutes) filter (where paid_time) as paid
    from hour_entries join activities on activities.id = activity_id and cancelled_at is null
    where state = 'validated' and day between ${from} and ${to} group by 1, 2, 3)
  select sum(minutes)::float as minutes, sum(paid), count(distinct person_id), count(distinct activity_id),
    count(distinct person_id) filter (where person_kind in ('employee', 'collaborator')),
    (select count(*) from (select distinct person_id from volunteers) as each where exists (
      select from hour_entries where person_id = each.person_id and state = 'validated' and day < ${from})),
    (select count(*) from people where first_active_day <= ${to} and (last_active_day is null or last_active_day > ${to}))
  from volunteers`;

async function countLines(reply: Response): Promise<number> {
  let lines = 0;

  for await (const chunk of reply.body ?? [])
    for (const byte of chunk) if (byte === 0x0a) lines += 1;

  return lines;
}

export async function reports(stage: Stage): Promise<Figure[]> {
  const { storage } = await seedWith(stage, fillHistory);

  const inTenant = await openBeside(stage, storage);
  const { url, pid } = await stage.startDemo(storage);
  const { headers } = await signIn(url, 'admin@demo.test');

  const get = (path: string, query: Record<string, string>) =>
    fetchOk(`${url}/api/admin/reports/${path}?${new URLSearchParams(query)}`, { headers });

  const rounds = [];

  while (rounds.length <= ROUNDS) {
    const summary = await timed(async () => (await (await get('summary', YEAR)).json()).data);
    const bare = await timed(() =>
      inTenant(async (db) => {
        await bareSummary(YEAR_BEFORE).execute(db);

        return (await bareSummary(YEAR).execute(db)).rows[0]?.minutes;
      }),
    );

    if (summary.result.validated_hours * 60 !== bare.result)
      throw new Error('The summary and the bare query disagree.');

    rounds.push({ summary: summary.ms, bare: bare.ms });
  }

  const rows = { ...YEAR, figure: 'validated_hours' };
  const before = await residentMegabytes(pid);
  const csv = timed(async () => countLines(await get('rows/export', { ...rows, format: 'csv' })));
  const peak = await peakMegabytes(pid, csv);
  const { result: lines, ms } = await csv;

  if (lines !== ENTRIES + 1) throw new Error(`The CSV has ${lines} lines.`);

  const workbook = get('rows/export', { ...YEAR, figure: 'volunteers', format: 'xlsx' });
  const wait = await longestWait(
    url,
    headers,
    workbook.then((reply) => reply.arrayBuffer()),
  );

  // The first round only warms both.
  const measured = rounds.slice(1);

  return [
    figureOf(
      `summary of ${ENTRIES} entries`,
      'ms',
      measured.map(({ summary }) => summary),
    ),
    figureOf(
      'bare SQL',
      'ms',
      measured.map(({ bare }) => bare),
    ),
    figureOf(
      'summary ÷ bare, by round',
      '×',
      measured.map(({ summary, bare }) => summary / bare),
      storage.DATABASE_URL ? { atMost: TIMES_BARE } : {},
    ),
    figureOf('their CSV', 's', [ms / 1000]),
    figureOf('its memory growth', 'MB', [peak - before], { atMost: MAX_GROWTH_MB }),
    figureOf('worst wait, workbook', 'ms', [wait], { atMost: MAX_WAIT_MS }),
  ];
}
