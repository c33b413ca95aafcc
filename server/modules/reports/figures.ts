import { sql } from 'kysely';

import type { Figures } from '@contract/api/admin/reports';
import { toHours } from '@contract/rules/hours';
import { type Dimension, PERSON_DIMENSIONS, STAFF_KINDS } from '@contract/rules/reports';

import type { Tx } from '../../db/tx';
import {
  fromFacts,
  keyOf,
  matches,
  postingOn,
  type Selection,
  type Source,
  SOURCES,
  TOOK_PART,
  tookPartBefore,
} from './facts';

const NO_TALLY = {
  volunteers: 0,
  staff: 0,
  returners: 0,
  activities: 0,
  minutes: 0,
  paid_minutes: 0,
  attended: 0,
  marks: 0,
  stars: 0,
  answers: 0,
  courses: 0,
  beneficiaries: 0,
};

type Tally = typeof NO_TALLY;

/** The key of the one group of a report that is not broken down. */
const WHOLE = '';

const isOfPeople = (by?: Dimension) => PERSON_DIMENSIONS.some((dimension) => dimension === by);

const total = (column: 'amount' | 'paid' | 'facts', source: Source) =>
  sql`coalesce(sum(${sql.ref(column)}) filter (where source = ${sql.lit(source)}), 0)::float`;

/** Facts are folded by person and activity, and then by each, so that no count has many rows to sort. */
async function tally(tx: Tx, selection: Selection, by?: Dimension): Promise<Map<string, Tally>> {
  // Each source apart, so that the many hours are folded by a plain, parallel scan.
  const cellsOf = (source: Source) => sql`
    select ${by ? keyOf(by) : sql`${sql.lit(WHOLE)}::text`} as key, ${sql.lit(source)}::text as source,
      person_id, activity_id, bool_or(kind = any(${STAFF_KINDS}) and amount > 0) as is_staff,
      sum(amount) as amount, sum(amount) filter (where is_paid) as paid, count(*) as facts
    ${fromFacts(tx, selection, [source])}
    group by ${sql.raw(by ? '1, 3, 4' : '3, 4')}`;

  const { rows } = await sql<Tally & { key: string }>`
    with cells as (
      select *, ${TOOK_PART} as took_part from (${sql.join(SOURCES.map(cellsOf), sql` union all `)}) as folded
    ), by_activity as (
      select key, source, activity_id, bool_or(took_part) as took_part,
        sum(amount) as amount, sum(paid) as paid, sum(facts) as facts
      from cells group by 1, 2, 3
    ), heads as (
      select key, count(*) as volunteers, count(*) filter (where is_staff) as staff,
        count(*) filter (where ${tookPartBefore(tx, selection, 'volunteers.person_id')}) as returners
      from (
        select key, person_id, bool_or(is_staff) as is_staff from cells where took_part group by 1, 2
      ) as volunteers group by key
    )
    select sums.*, coalesce(volunteers, 0) as volunteers, coalesce(staff, 0) as staff,
      coalesce(returners, 0) as returners
    from (select key,
      count(distinct activity_id) filter (where took_part) as activities,
      ${total('amount', 'hours')} as minutes,
      ${total('paid', 'hours')} as paid_minutes,
      ${total('amount', 'attendance')} as attended,
      ${total('facts', 'attendance')} as marks,
      ${total('amount', 'satisfaction')} as stars,
      ${total('facts', 'satisfaction')} as answers,
      ${total('amount', 'courses')} as courses,
      ${total('amount', 'beneficiaries')} as beneficiaries
      from by_activity group by key
    ) as sums left join heads using (key)`.execute(tx.db);

  return new Map(rows.map((row) => [row.key, row]));
}

/** The staff on the period's last day, as they stood on that day. */
async function countStaff(tx: Tx, { period, filters }: Selection, by?: Dimension) {
  const day = period.to;

  const { rows } = await sql<{ key: string; count: number }>`
    select ${by && isOfPeople(by) ? keyOf(by) : sql`${sql.lit(WHOLE)}::text`} as key, count(*)
    from people cross join lateral ${postingOn(sql`people.id`, day)} as facts
    where first_active_day <= ${day} and (last_active_day is null or last_active_day > ${day})
      and not exists (
        select from absences where person_id = people.id and from_day <= ${day} and until_day > ${day})
      and facts.kind = any(${STAFF_KINDS}) and ${matches(filters, PERSON_DIMENSIONS)}
    group by 1`.execute(tx.db);

  return new Map(rows.map(({ key, count }) => [key, count]));
}

const ratio = (part: number, whole: number | null) => (whole ? part / whole : null);

/** Works out a selection's figures, whole or by a dimension. */
export async function measure(
  tx: Tx,
  selection: Selection,
  { hourlyRate, by }: { hourlyRate: number | null; by?: Dimension },
) {
  const tallies = await tally(tx, selection, by);

  // How large the company is, is not for those who manage a part of the programme.
  const headcounts = selection.scope ? undefined : await countStaff(tx, selection, by);

  // Beneficiaries belong to an activity, and cannot be shared out among its volunteers.
  const knowsBeneficiaries = !PERSON_DIMENSIONS.some(
    (each) => selection.filters[`filter[${each}]`],
  );

  function figuresOf(key = WHOLE): Figures {
    const counted = tallies.get(key) ?? NO_TALLY;
    const headcount = headcounts ? (headcounts.get(isOfPeople(by) ? key : WHOLE) ?? 0) : null;

    return {
      volunteers: counted.volunteers,
      headcount,
      participation_rate: ratio(counted.staff, headcount),
      validated_hours: toHours(counted.minutes),
      paid_hours: toHours(counted.paid_minutes),
      own_hours: toHours(counted.minutes - counted.paid_minutes),
      value: hourlyRate === null ? null : toHours(counted.minutes) * hourlyRate,
      activities: counted.activities,
      beneficiaries: knowsBeneficiaries ? counted.beneficiaries : null,
      attendance_rate: ratio(counted.attended, counted.marks),
      returning_volunteers: counted.returners,
      satisfaction: ratio(counted.stars, counted.answers),
      courses_passed: counted.courses,
    };
  }

  // An area in which nobody volunteered is a finding too.
  const keys = new Set([...tallies.keys(), ...((isOfPeople(by) && headcounts?.keys()) || [])]);

  return { keys: [...keys], figuresOf };
}

/** The two figures that everyone may see. */
export async function countParticipation(tx: Tx, selection: Selection) {
  const { volunteers, activities } = (await tally(tx, selection)).get(WHOLE) ?? NO_TALLY;

  return { volunteers, activities };
}
