import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { PagedTable } from '@/backoffice/lists/ui';
import { useDownload } from '@/store/use-download';
import { useRead } from '@/store/use-operation';
import type { Column } from '@/ui/DataTable';
import { Dialog } from '@/ui/Dialog';
import { ExportMenu } from '@/ui/ExportMenu';
import { useFormat } from '@/ui/format';
import { Note, Row } from '@/ui/layout';
import { EmptyState } from '@/ui/States';
import type { ReportQuery, ReportRow } from '@contract/api/admin/reports';
import { MAX_EXPORT_ROWS, SHEET_FORMATS } from '@contract/rules/exports';
import { type Figure, ROW_SHAPES } from '@contract/rules/reports';

import { exportRows, listRows } from '../operations';

interface Props {
  query: ReportQuery;
  figure: Figure;
  onClose(): void;
}

/** The records behind a figure. */
export function RowsDialog({ query, figure, onClose }: Props) {
  const { t } = useTranslation(['reports', 'common']);
  const format = useFormat();
  const exporting = useDownload(exportRows);
  const [page, setPage] = useState(1);
  const read = useRead(listRows, { ...query, figure, 'page[number]': page });

  const title = t(`figures.${figure}.name`);
  const total = read.data?.meta.total ?? 0;
  const { names, day, amount } = ROW_SHAPES[figure];

  const columns: Column<ReportRow>[] = [
    ...names.map((name, index): Column<ReportRow> => ({
      header: t(`rows.${name}`),
      kind: index === 0 ? 'title' : 'text',
      cell: (row) => row[name],
    })),
    { header: t(`rows.${day}`), cell: (row) => format.day(row.day) },
    {
      header: t(`rows.${amount}`),
      cell: (row) =>
        amount === 'attended' || amount === 'passed'
          ? t(row.amount ? 'rows.yes' : 'rows.no')
          : format.number(row.amount),
    },
  ];

  return (
    <Dialog isWide title={title} onClose={onClose}>
      {total > 0 && (
        <Row gap="md">
          <ExportMenu
            formats={total > MAX_EXPORT_ROWS.xlsx ? ['csv'] : SHEET_FORMATS}
            isBusy={exporting.isBusy}
            onExport={(format) => exporting.start({ ...query, figure, format })}
          />
          <Note role="status">{t('common:results', { count: total })}</Note>
          {total > MAX_EXPORT_ROWS.xlsx && (
            <Note>{t('rows.csvOnly', { max: MAX_EXPORT_ROWS.xlsx })}</Note>
          )}
        </Row>
      )}
      <PagedTable
        label={title}
        read={read}
        columns={columns}
        onPage={setPage}
        empty={<EmptyState heading="h3" title={t('rows.none')} />}
      />
    </Dialog>
  );
}
