import { sql } from 'kysely';

import type { adminImportsApi, ImportRecord, PreviewRow } from '@contract/api/admin/imports';
import type { InputOf } from '@contract/endpoint';
import { PAGE_SIZES } from '@contract/replies';
import { IMPORT_FIELDS, IMPORT_PERMISSIONS } from '@contract/rules/imports';

import { type Actor, requireScope } from '../../../actor';
import { isAnyOf, paginate, presentPage } from '../../../db/lists';
import type { Cells } from '../../../db/tables/roster';
import type { Tx } from '../../../db/tx';
import { found } from '../../../refusal';
import { fullNameIn } from '../../people';
import { NO_COUNTS } from '../plans/plan';
import type { Import } from './records';
import { wordFault } from './wording';

type Api = typeof adminImportsApi;

/** The command line's imports show once they are done, since nobody else can act on them. */
function selectImports({ db }: Tx) {
  return db
    .selectFrom('imports')
    .selectAll()
    .select(
      sql<string | null>`(
        select ${fullNameIn()} from people where id = imports.author_id)`.as('author'),
    )
    .where((where) => where.or([where('file', 'is not', null), where('state', '=', 'done')]));
}

const presentImport = <Row extends Import>(row: Row) => ({
  ...row,
  counts: row.counts ?? NO_COUNTS,
  created_at: row.created_at.toISOString(),
});

export async function listImports(tx: Tx, actor: Actor, input: InputOf<Api['list']>) {
  requireScope(tx.tenant, actor, IMPORT_PERMISSIONS[input.kind]);

  const query = selectImports(tx).where('kind', '=', input.kind).orderBy('id', 'desc');

  return presentPage(await paginate(query, input, PAGE_SIZES.rows), presentImport);
}

export async function showImport(
  tx: Tx,
  actor: Actor,
  id: number,
): Promise<{ data: ImportRecord }> {
  const row = found(await selectImports(tx).where('id', '=', id).executeTakeFirst());
  requireScope(tx.tenant, actor, IMPORT_PERMISSIONS[row.kind]);

  return {
    data: {
      ...presentImport(row),
      failure: row.failure && wordFault(tx, row.failure),
      keeps_faulty_rows: row.expires_at !== null,
    },
  };
}

const filled = (cells: Cells) =>
  IMPORT_FIELDS.flatMap((field) => {
    const value = cells[field];

    return value ? { field, value } : [];
  });

export async function listRows(tx: Tx, actor: Actor, input: InputOf<Api['rows']>) {
  await showImport(tx, actor, input.id);

  const query = tx.db
    .selectFrom('import_rows')
    .selectAll()
    .where('import_id', '=', input.id)
    .where('outcome', '=', input['filter[outcome]'])
    .orderBy('position');
  const page = await paginate(query, input, PAGE_SIZES.rows);

  const people = await tx.db
    .selectFrom('people')
    .select(['id', 'employee_number', 'name', 'surname', 'area'])
    .where(
      isAnyOf(
        'id',
        page.data.flatMap(({ person_id }) => person_id ?? []),
      ),
    )
    .execute();

  return presentPage(page, ({ position, outcome, cells, previous, faults, ...row }): PreviewRow => {
    const isAbsent = outcome === 'missing' || outcome === 'flagged';
    const person = people.find(({ id }) => id === row.person_id);

    // A row that gives only a number is still shown by name.
    const known: Cells = {
      name: person?.name,
      surname: person?.surname,
      ...(isAbsent && { employee_number: person?.employee_number ?? '', area: person?.area }),
    };

    return {
      ...row,
      id: position,
      row: isAbsent ? null : position,
      cells: filled({ ...known, ...cells }),
      changes: IMPORT_FIELDS.flatMap((field) => {
        const from = previous?.[field];

        return from === undefined ? [] : { field, from, to: cells[field] ?? '' };
      }),
      faults: (faults ?? []).map((fault) => ({
        field: fault.field,
        message: wordFault(tx, fault),
      })),
    };
  });
}
