import { entryProblems, toHours, toMinutes } from '@contract/rules/hours';

import { inBatches } from '../../../batches';
import { isAnyOf } from '../../../db/lists';
import { digest } from '../../../db/secrets';
import { refreshStatistics } from '../../../db/statistics';
import type { Fault } from '../../../db/tables/roster';
import type { Tx } from '../../../db/tx';
import { idsOf } from '../../../ids';
import { wordsFor } from '../../../words';
import { loadHoursOf, type PastEntry, recordPastHours } from '../../hours';
import { updatePeople } from '../../people';
import { addFault } from '../reading/lines';
import {
  type ActivityFinder,
  activityFinder,
  createAdded,
  type Target,
  titleKey,
} from './activities';
import type { PlannedLine, Planner, Writing } from './plan';

type Draft = Omit<PastEntry, 'activity_id'> & { activity: Target };

/** What each person already has, and what the lines so far would add. Keys begin with their id. */
class Ledger {
  readonly firstDays = new Map<number, string>();
  readonly importKeys = new Set<string>();
  readonly minutesByDay = new Map<string, number>();
  readonly logged = new Set<string>();
  readonly barred = new Set<string>();
  readonly repeats = new Map<string, number>();
  readonly drafts: Draft[] = [];

  async load(tx: Tx, people: { id: number; first_active_day: string }[]): Promise<void> {
    const unseen = people.filter(({ id }) => !this.firstDays.has(id));
    const { entries, bars } = await loadHoursOf(tx, idsOf(unseen));

    for (const { id, first_active_day } of unseen) this.firstDays.set(id, first_active_day);
    for (const { person_id, activity_id } of bars) this.barred.add(`${person_id} ${activity_id}`);

    for (const { person_id, activity_id, day, minutes, import_key, isLive } of entries) {
      if (isLive) count(this.minutesByDay, `${person_id} ${day}`, minutes);

      if (import_key) this.importKeys.add(`${person_id} ${import_key}`);
      else if (isLive) this.logged.add(`${person_id} ${activity_id} ${day}`);
    }
  }
}

function count(totals: Map<string, number>, key: string, amount: number): number {
  const total = (totals.get(key) ?? 0) + amount;
  totals.set(key, total);

  return total;
}

/** Finds whose each line is. Those who have left are found too: their past still counts. */
async function findPeople(tx: Tx, lines: PlannedLine[]) {
  const load = (field: 'employee_number' | 'email') =>
    tx.db
      .selectFrom('people')
      .select(['id', 'first_active_day', `${field} as key`])
      .where(isAnyOf(field, [...new Set(lines.flatMap(({ cells }) => cells[field] || []))]))
      // Applying holds these to its end, so that nobody's day passes its limit meanwhile.
      .orderBy('id')
      .forNoKeyUpdate()
      .execute();

  const people = [...(await load('employee_number')), ...(await load('email'))];
  const ids = new Map(people.map(({ key, id }) => [key, id]));

  for (const line of lines) {
    const { employee_number: number = '', email = '' } = line.cells;

    line.personId = ids.get(number || email);
    if (line.faults) continue;

    const field = number || line.cells.email === undefined ? 'employee_number' : 'email';

    if (!line.personId)
      addFault(line, { code: number || email ? 'nobody_has' : 'required', field });
    else if ((ids.get(email) ?? line.personId) !== line.personId)
      addFault(line, { code: 'email_of_another', field: 'email' });
  }

  return people;
}

function planLine(
  { today }: Tx,
  line: PlannedLine,
  ledger: Ledger,
  activities: ActivityFinder,
): Fault | undefined {
  const { personId, cells } = line;
  const { activity: title = '', day = '' } = cells;
  if (line.faults || !personId) return undefined;

  const blank = (['activity', 'day', 'hours'] as const).find((field) => !cells[field]);
  if (blank) return { code: 'required', field: blank };

  // Two equal rows are two shifts, so the key counts them.
  const hours = Number(cells.hours);
  const work = `${day} ${hours} ${titleKey(title)}`;
  const key = digest(`${work} ${count(ledger.repeats, `${personId} ${work}`, 1)}`).slice(0, 16);
  if (ledger.importKeys.has(`${personId} ${key}`)) return undefined;

  const otherHoursThatDay = toHours(ledger.minutesByDay.get(`${personId} ${day}`) ?? 0);
  const problems = entryProblems(
    { hours, activity_day: day },
    { today, firstDay: null, otherHoursThatDay },
  );
  if (problems.hours) return { ...problems.hours, field: 'hours' };
  if (problems.activity_day) return { ...problems.activity_day, field: 'day' };

  const known = activities.find(title, day);
  if (known && 'code' in known) return { ...known, field: 'activity' };

  if (ledger.barred.has(`${personId} ${known?.id}`))
    return { code: 'was_no_show', field: 'activity' };
  if (ledger.logged.has(`${personId} ${known?.id} ${day}`))
    return { code: 'hours_already_logged', field: 'day' };

  const minutes = toMinutes(hours);
  const activity = known ?? activities.add(title, day);

  line.isNew = true;
  count(ledger.minutesByDay, `${personId} ${day}`, minutes);
  ledger.drafts.push({ person_id: personId, activity, day, minutes, import_key: key });

  return undefined;
}

async function writeHours({ tx, actor, onProgress }: Writing, { drafts, firstDays }: Ledger) {
  const commentary = wordsFor(tx.tenant.language, 'roster')('importedHours');

  await inBatches(drafts, (batch, share) => {
    onProgress(share);

    const entries = batch.flatMap(({ activity: { id }, ...entry }) =>
      id ? { ...entry, activity_id: id } : [],
    );

    return recordPastHours(tx, actor, entries, commentary);
  });

  await refreshStatistics(tx, drafts.length);

  // Whoever volunteered on a day was there that day, or a report would count hours of nobody.
  const earlier = new Map<number, string>();

  for (const { person_id: id, day } of drafts)
    if (day < (earlier.get(id) ?? firstDays.get(id) ?? day)) earlier.set(id, day);

  await inBatches([...earlier], (batch) =>
    updatePeople(
      tx,
      batch.map(([id, first_active_day]) => ({ id, first_active_day })),
    ),
  );
}

export const planHours: Planner = async (transact, lines) => {
  const activities = await transact(activityFinder);
  const ledger = new Ledger();

  await inBatches(lines, (batch) =>
    transact(async (tx) => {
      const people = await findPeople(tx, batch);
      await ledger.load(tx, people);

      for (const line of batch) {
        const fault = planLine(tx, line, ledger, activities);
        if (fault) addFault(line, fault);
      }
    }),
  );

  return {
    lines,
    absent: [],
    newActivities: Array.from(activities.added.values(), ({ title }) => title),
    namelessRow: null,

    async write(writing) {
      await createAdded(writing.tx, writing.actor, activities);
      await writeHours(writing, ledger);
    },
  };
};
