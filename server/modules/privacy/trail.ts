import { type InferResult, sql } from 'kysely';
import type { InferType } from 'yup';

import type { adminAuditApi, auditFilters, AuditRow } from '@contract/api/admin/audit';
import type { InputOf } from '@contract/endpoint';
import { PAGE_SIZES } from '@contract/replies';

import type { Actor } from '../../actor';
import { paginate, presentPage } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { exportTable } from '../../documents/export';
import type { Call } from '../../http/route';
import { unprocessable } from '../../refusal';
import { wordsFor } from '../../words';
import { audit, ENTRY_ACTION, ENTRY_SUBJECT, ENTRY_TABLE } from '../audit';
import { matchesPerson } from '../people';
import { wordDetails } from './details';
import { ACTOR_NAME, RECORD_NAME } from './trail-names';

// Printing activation codes hands out a list of names too.
const IS_EXPORT = sql<boolean>`(${ENTRY_ACTION} in ('exported', 'coded'))`;

function selectTrail({ db, tenant }: Tx, filters: InferType<typeof auditFilters>) {
  const {
    'filter[search]': search,
    'filter[subject]': subject,
    'filter[only]': only,
    from,
    to,
  } = filters;
  if (from && to && from > to) throw unprocessable('audit_range_reversed');

  const startOf = (day: string, later = 0) =>
    sql`((${day}::date + ${sql.lit(later)})::timestamp at time zone ${tenant.time_zone})`;

  const tests = [
    search &&
      sql`(${matchesPerson('actor_id', search)}
        or (${ENTRY_TABLE} = 'people' and ${matchesPerson('subject_id', search)}))`,
    subject && sql`${ENTRY_SUBJECT} = ${subject}`,
    only && sql`${IS_EXPORT} = ${only === 'exports'}`,
    from && sql`created_at >= ${startOf(from)}`,
    to && sql`created_at < ${startOf(to, 1)}`,
  ].flatMap((test) => test || []);

  return db
    .selectFrom('audit_log')
    .select(['id', 'created_at', 'kind', 'details', ACTOR_NAME.as('actor')])
    .select([ENTRY_SUBJECT.as('subject'), ENTRY_ACTION.as('action'), RECORD_NAME.as('record')])
    .where(sql<boolean>`${sql.join([sql`true`, ...tests], sql` and `)}`)
    .orderBy('created_at', 'desc')
    .orderBy('id', 'desc');
}

function present(
  { locale }: Tx,
  row: InferResult<ReturnType<typeof selectTrail>>[number],
): AuditRow {
  const t = wordsFor(locale, 'privacy');

  return {
    ...row,
    created_at: row.created_at.toISOString(),
    subject: t(`audit.subjects.${row.subject}`),
    action: t(`audit.actions.${row.action}`),
    details: wordDetails(locale, row),
  };
}

export async function listTrail(tx: Tx, _: Actor, input: InputOf<typeof adminAuditApi.list>) {
  return presentPage(await paginate(selectTrail(tx, input), input, PAGE_SIZES.rows), (row) =>
    present(tx, row),
  );
}

export function exportTrail(
  call: Call,
  { format, ...filters }: InputOf<typeof adminAuditApi.export>,
) {
  return exportTable<AuditRow>(call, format, async (tx, limit) => {
    const t = wordsFor(tx.locale, 'privacy');
    const rows = await selectTrail(tx, filters).limit(limit).execute();

    await audit(tx, call.actor, [
      { kind: 'audit.exported', subjectId: tx.tenant.id, details: { rows: rows.length } },
    ]);

    return {
      title: t('audit.title'),
      columns: [
        { header: `${t('audit.when')} (UTC)`, width: 25, cell: ({ created_at }) => created_at },
        { header: t('audit.who'), width: 26, cell: ({ actor }) => actor ?? t('audit.system') },
        { header: t('audit.subject'), width: 24, cell: ({ subject }) => subject },
        { header: t('audit.action'), width: 22, cell: ({ action }) => action },
        { header: t('audit.record'), width: 36, cell: ({ record }) => record },
        { header: t('audit.details'), width: 50, cell: ({ details }) => details },
      ],
      rows: rows.map((row) => present(tx, row)),
    };
  });
}
