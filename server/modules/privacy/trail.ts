import { type InferResult, sql } from 'kysely';
import type { InferType } from 'yup';

import type { adminAuditApi, auditFilters, AuditRow } from '@contract/api/admin/audit';
import type { InputOf } from '@contract/endpoint';
import { PAGE_SIZES } from '@contract/replies';
import type { AuditAction, AuditSubject } from '@contract/rules/audit';

import type { Actor } from '../../actor';
import { paginate, presentPage } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { exportTable } from '../../documents/export';
import type { Call } from '../../http/route';
import { unprocessable } from '../../refusal';
import { wordsFor } from '../../words';
import { audit } from '../audit';
import { fullNameIn, matchesPerson } from '../people';
import { wordDetails } from './details';
import { NAMED_PARTS } from './trail-parts';

const SUBJECT = sql<AuditSubject>`split_part(audit_log.kind, '.', 1)`;
const ACTION = sql<AuditAction>`split_part(audit_log.kind, '.', 2)`;

// Printing activation codes hands out a list of names too.
const IS_EXPORT = sql<boolean>`(${ACTION} in ('exported', 'coded'))`;

const GENERAL_SUBJECTS: AuditSubject[] = [
  'audit',
  'catalogue',
  'impact',
  'questions',
  'rate',
  'report',
  'roster',
  'signatory',
  'sso',
  'template',
  'tenant',
  'twoStep',
];

const isAbout = (...subjects: AuditSubject[]) =>
  sql<boolean>`${SUBJECT} in (${sql.join(subjects.map((subject) => sql.lit(subject)))})`;

/** Entries about a whole list or a setting, whose subject is no one record. */
const IS_GENERAL = sql<boolean>`(${isAbout(...GENERAL_SUBJECTS)}
  or audit_log.kind = 'plan.described'
  or (${IS_EXPORT} and ${isAbout('hours', 'agreement')}))`;

const IS_OF_PERSON = sql<boolean>`(${isAbout('person')}
  or audit_log.kind in ('certificate.exported', 'sso.unlinked', 'twoStep.reset'))`;

const nameOf = (column: string) =>
  sql<string | null>`(select ${fullNameIn()} from people where id = ${sql.ref(column)})`;

const ACTOR = sql<string | null>`coalesce(${nameOf('actor_id')},
  (select 'API · ' || name from api_keys where id = key_id))`;

// Names are looked up when an entry is read, so an erased person's entries show none.
const RECORD = sql<string>`coalesce(case
  ${NAMED_PARTS}
  when ${IS_OF_PERSON} then ${nameOf('subject_id')}
  when ${IS_GENERAL} then ''
  when ${isAbout('key')} then (select name from api_keys where id = subject_id)
  when ${isAbout('activity', 'proposal', 'room')}
    then (select title from activities where id = subject_id)
  when ${isAbout('shift')} then (select activities.title from slots
    join activities on activities.id = slots.activity_id where slots.id = subject_id)
  when ${isAbout('guide')} then (select title from guides where id = subject_id)
  when ${isAbout('organization', 'representative')}
    then (select business_name from organizations where id = subject_id)
  end, '#' || subject_id)`;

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
        or (${IS_OF_PERSON} and ${matchesPerson('subject_id', search)}))`,
    subject && sql`${SUBJECT} = ${subject}`,
    only && sql`${IS_EXPORT} = ${only === 'exports'}`,
    from && sql`created_at >= ${startOf(from)}`,
    to && sql`created_at < ${startOf(to, 1)}`,
  ].flatMap((test) => test || []);

  return db
    .selectFrom('audit_log')
    .select(['id', 'created_at', 'kind', 'details', ACTOR.as('actor')])
    .select([SUBJECT.as('subject'), ACTION.as('action'), RECORD.as('record')])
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
