import { sql } from 'kysely';

import type { adminReportsApi, ReportRow } from '@contract/api/admin/reports';
import type { Attachment, InputOf } from '@contract/endpoint';
import type { Locale } from '@contract/locales';
import { type Figure, ROW_SHAPES, yearOf } from '@contract/rules/reports';
import { fullName } from '@contract/text';

import { requirePerson } from '../../actor';
import { exportTable, streamCsv } from '../../documents/export';
import type { Column } from '../../documents/table';
import type { Call } from '../../http/route';
import { found } from '../../refusal';
import { wordsFor } from '../../words';
import { audit } from '../audit';
import { findPerson } from '../people';
import { selectionOfPerson } from './own';
import { selectionOf } from './report';
import { selectRows } from './rows';

const BATCH_SIZE = 5000;

function columnsOf(locale: Locale, figure: Figure): Column<ReportRow>[] {
  const t = wordsFor(locale, 'reports');
  const { names, day, amount } = ROW_SHAPES[figure];

  return [
    ...names.map((name): Column<ReportRow> => ({
      header: t(`rows.${name}`),
      width: 36,
      cell: (row) => row[name],
    })),
    { header: t(`rows.${day}`), width: 14, cell: (row) => ({ day: row.day }) },
    { header: t(`rows.${amount}`), width: 11, cell: (row) => row.amount },
  ];
}

/** The records behind a figure. A CSV has no limit, and is read a batch at a time while it is sent. */
export async function exportRows(
  call: Call,
  { figure, format, ...query }: InputOf<typeof adminReportsApi.exportRows>,
): Promise<Attachment> {
  const heading = {
    title: wordsFor(call.locale, 'reports')(`figures.${figure}.name`),
    columns: columnsOf(call.locale, figure),
  };

  const { selection, today } = await call.transact(async (tx) => {
    await audit(tx, call.actor, [
      { kind: 'report.exported', subjectId: tx.tenant.id, details: { fields: [figure, format] } },
    ]);

    return { selection: selectionOf(tx, call.actor, query), today: tx.today };
  });

  if (format === 'xlsx') {
    return exportTable(call, format, async (tx, limit) => ({
      ...heading,
      rows: await selectRows(tx, selection, figure).limit(limit).execute(),
    }));
  }

  async function* batches(): AsyncGenerator<ReportRow[]> {
    let after = sql<boolean>`true`;

    for (;;) {
      const rows = await call.transact(async (tx) => {
        // A reused plan expects a few rows from any range of days, and sorts all the rest for each batch.
        await sql`set local plan_cache_mode = force_custom_plan`.execute(tx.db);

        return selectRows(tx, selection, figure).where(after).limit(sql.lit(BATCH_SIZE)).execute();
      });
      yield rows;

      const last = rows[BATCH_SIZE - 1];
      if (!last) return;

      after = sql`(day, id) > (${last.day}, ${last.id})`;
    }
  }

  return streamCsv(`${today} ${heading.title}`, heading.columns, batches(), call.locale);
}

/** A year of the caller's validated hours. */
export function exportStatement(call: Call, { year }: { year: number }): Promise<Attachment> {
  const t = wordsFor(call.locale, 'reports');
  const { id } = requirePerson(call.actor);

  return exportTable(call, 'pdf', async (tx, limit) => {
    const rows = await selectRows(tx, selectionOfPerson(id, yearOf(year)), 'validated_hours')
      .limit(limit)
      .execute();
    const count = rows.reduce((sum, { amount }) => sum + amount, 0);

    await audit(tx, call.actor, [{ kind: 'hours.exported', subjectId: id, details: { year } }]);

    return {
      title: t('own.statementTitle', { year }),
      notes: [fullName(found(await findPerson(tx, { id }))), t('own.statementTotal', { count })],
      // Every row is theirs.
      columns: columnsOf(call.locale, 'validated_hours').slice(1),
      rows,
    };
  });
}
