import { type Attachment, FILE_TYPES } from '@contract/endpoint';
import type { Locale } from '@contract/locales';
import { type ExportFormat, MAX_EXPORT_ROWS } from '@contract/rules/exports';

import type { Tx } from '../db/tx';
import { StreamedFile } from '../http/attachment';
import type { Call } from '../http/route';
import { unprocessable } from '../refusal';
import { toCsv } from './csv';
import { loadBrand } from './pdf';
import { toPdf } from './pdf-table';
import type { Column, Table } from './table';
import { toXlsx } from './xlsx';

export const blobOf = (format: ExportFormat, bytes: Buffer) =>
  new Blob([new Uint8Array(bytes)], { type: FILE_TYPES[format] });

export const fileOf = (name: string, format: ExportFormat, bytes: Buffer): Attachment => ({
  name: `${name}.${format}`,
  content: blobOf(format, bytes),
});

/**
 * Reads a table in one transaction and draws it after the commit. `load` reads at most `limit` rows,
 * which is one too many: a table that is too long is refused, never cut short.
 */
export async function exportTable<Row>(
  { transact, locale }: Call,
  format: ExportFormat,
  load: (tx: Tx, limit: number) => Promise<Table<Row>>,
  max = MAX_EXPORT_ROWS[format],
): Promise<Attachment> {
  const { table, brand, today } = await transact(async (tx) => {
    const table = await load(tx, max + 1);
    if (table.rows.length > max)
      throw unprocessable('export_too_long', { max, format: format.toUpperCase() });

    return { table, brand: await loadBrand(tx), today: tx.today };
  });

  const bytes = await {
    csv: () => toCsv(table, locale),
    xlsx: () => toXlsx(table, brand.color),
    pdf: () => toPdf(table, { brand, locale, today }),
  }[format]();

  return fileOf(`${today} ${table.title}`, format, bytes);
}

/** A CSV of any length: each batch is read only once the one before it has been sent. */
export function streamCsv<Row>(
  name: string,
  columns: Column<Row>[],
  batches: AsyncIterable<Row[]>,
  locale: Locale,
): Attachment {
  async function* chunks() {
    yield await toCsv({ columns, rows: [] }, locale);

    for await (const rows of batches)
      yield await toCsv({ columns, rows }, locale, { continues: true });
  }

  return { name: `${name}.csv`, content: new StreamedFile(chunks(), FILE_TYPES.csv) };
}
