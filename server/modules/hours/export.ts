import type { InferResult } from 'kysely';

import type { adminHoursApi } from '@contract/api/admin/hours';
import type { hoursApi } from '@contract/api/hours';
import type { InputOf } from '@contract/endpoint';
import { splitList } from '@contract/fields';
import { HOURS_STATES, type HoursState, toHours } from '@contract/rules/hours';
import { fullName } from '@contract/text';

import type { Tx } from '../../db/tx';
import { exportTable } from '../../documents/export';
import type { Column } from '../../documents/table';
import type { Call } from '../../http/route';
import { found } from '../../refusal';
import { wordsFor } from '../../words';
import { audit, NO_RECORD } from '../audit';
import { filterManagedEntries, selectEntries } from './queries';

type Entry = InferResult<ReturnType<typeof selectEntries>>[number];

function entryColumns({ locale }: Tx): Column<Entry>[] {
  const t = wordsFor(locale, 'hours');

  return [
    { header: t('activity'), width: 28, cell: ({ title }) => title },
    { header: t('day'), width: 15, cell: ({ day }) => ({ day }) },
    { header: t('form.hours'), width: 9, cell: ({ minutes }) => toHours(minutes) },
    { header: t('validation'), width: 14, cell: ({ state }) => t(`state.${state}`) },
    {
      header: t('paidTime'),
      width: 11,
      cell: ({ paid_time }) => t(paid_time ? 'export.yes' : 'export.no'),
    },
    { header: t('commentary'), width: 36, cell: ({ commentary }) => commentary },
    { header: t('export.reason'), width: 22, cell: ({ reason }) => reason },
  ];
}

function totalsNote({ locale }: Tx, entries: Entry[]): string {
  const hoursIn = (wanted: HoursState) =>
    toHours(
      entries.reduce((sum, { state, minutes }) => (state === wanted ? sum + minutes : sum), 0),
    );

  return wordsFor(locale, 'hours')('export.totals', {
    validated: hoursIn('validated'),
    pending: hoursIn('pending'),
  });
}

export function exportOwnHours(call: Call, { id, format }: InputOf<typeof hoursApi.export>) {
  return exportTable(call, format, async (tx, limit) => {
    const person = found(
      await tx.db
        .selectFrom('people')
        .select(['name', 'surname'])
        .where('id', '=', id)
        .executeTakeFirst(),
    );

    const rows = await selectEntries(tx)
      .where('person_id', '=', id)
      .orderBy('hour_entries.day', 'desc')
      .orderBy('hour_entries.id', 'desc')
      .limit(limit)
      .execute();

    await audit(tx, call.actor, [
      { kind: 'hours.exported', subjectId: id, details: { rows: rows.length } },
    ]);

    return {
      title: wordsFor(tx.locale, 'hours')('export.title'),
      notes: [fullName(person), totalsNote(tx, rows)],
      columns: entryColumns(tx),
      rows,
    };
  });
}

export function exportManagedHours(
  call: Call,
  { format, ...filters }: InputOf<typeof adminHoursApi.export>,
) {
  return exportTable(call, format, async (tx, limit) => {
    const t = wordsFor(tx.locale, 'hours');
    const { query } = await filterManagedEntries(tx, call.actor, filters);
    const rows = await query.limit(limit).execute();

    await audit(tx, call.actor, [
      { kind: 'hours.exported', subjectId: NO_RECORD, details: { rows: rows.length } },
    ]);

    const states = HOURS_STATES.filter((state) =>
      splitList(filters['filter[state]']).includes(state),
    );
    const narrowedBy = [
      filters['filter[activity_id]'] && rows[0]?.title,
      ...states.map((state) => t(`state.${state}`)),
      filters['filter[search]'],
    ].filter(Boolean);

    const personColumns: Column<(typeof rows)[number]>[] = [
      { header: t('export.person'), width: 24, cell: fullName },
      { header: t('export.area'), width: 17, cell: ({ area }) => area },
    ];

    return {
      title: t('export.title'),
      notes: [
        ...(narrowedBy.length > 0
          ? [t('export.filters', { filters: narrowedBy.join(' · ') })]
          : []),
        totalsNote(tx, rows),
      ],
      columns: [...personColumns, ...entryColumns(tx)],
      rows,
    };
  });
}
