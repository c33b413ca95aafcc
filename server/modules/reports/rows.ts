import { sql } from 'kysely';

import type { ReportRow } from '@contract/api/admin/reports';
import { type Figure, STAFF_KINDS } from '@contract/rules/reports';

import type { Tx } from '../../db/tx';
import { fullNameIn } from '../people';
import {
  fromFacts,
  PARTICIPATION,
  type Selection,
  type Source,
  TOOK_PART,
  tookPartBefore,
} from './facts';

const HOURS = sql`amount / 60.0`;

/** One row for each fact. */
function listed(tx: Tx, selection: Selection, source: Source, only = sql`true`) {
  return sql`select facts.id, person_id, activity_id, day, ${source === 'hours' ? HOURS : sql`amount`} as amount
    ${fromFacts(tx, selection, [source])} and ${only}`;
}

/** One row for each person or activity that took part, with its hours and its last day. */
function gathered(tx: Tx, selection: Selection, by: 'person_id' | 'activity_id', only = sql`true`) {
  const columnOr = (name: typeof by) => (name === by ? sql.ref(name) : sql`null::integer`);

  return sql`select ${sql.ref(by)} as id, ${columnOr('person_id')} as person_id,
      ${columnOr('activity_id')} as activity_id, max(day) as day,
      coalesce(sum(${HOURS}) filter (where source = 'hours'), 0) as amount
    ${fromFacts(tx, selection, PARTICIPATION)} and ${TOOK_PART} and ${only}
    group by ${sql.ref(by)}`;
}

function recordsOf(tx: Tx, selection: Selection, figure: Figure) {
  switch (figure) {
    case 'volunteers':
      return gathered(tx, selection, 'person_id');
    case 'participation_rate':
      return gathered(tx, selection, 'person_id', sql`kind = any(${STAFF_KINDS})`);
    case 'returning_volunteers':
      return sql`select * from (${gathered(tx, selection, 'person_id')} offset 0) as volunteers
        where ${tookPartBefore(tx, selection, 'volunteers.id')}`;
    case 'activities':
      return gathered(tx, selection, 'activity_id');
    case 'validated_hours':
    case 'value':
      return listed(tx, selection, 'hours');
    case 'paid_hours':
      return listed(tx, selection, 'hours', sql`is_paid`);
    case 'own_hours':
      return listed(tx, selection, 'hours', sql`not is_paid`);
    case 'beneficiaries':
      return listed(tx, selection, 'beneficiaries');
    case 'attendance_rate':
      return listed(tx, selection, 'attendance');
    case 'satisfaction':
      return listed(tx, selection, 'satisfaction');
    case 'courses_passed':
      return listed(tx, selection, 'courses');
  }
}

/** The records that a figure counts, oldest first. Names are looked up only for the rows that are read. */
export function selectRows(tx: Tx, selection: Selection, figure: Figure) {
  const records = sql<
    Pick<ReportRow, 'id' | 'day' | 'amount'>
  >`(${recordsOf(tx, selection, figure)})`;

  return tx.db
    .selectFrom(records.as('records'))
    .select([
      'id',
      'day',
      sql<number>`amount::float`.as('amount'),
      sql<string | null>`(select ${fullNameIn()} from people where people.id = person_id)`.as(
        'person',
      ),
      sql<string | null>`(select title from activities where activities.id = activity_id)`.as(
        'activity',
      ),
    ])
    .orderBy('day')
    .orderBy('id');
}
