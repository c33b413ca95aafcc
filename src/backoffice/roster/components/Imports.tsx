import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';

import { PagedTable } from '@/backoffice/lists/ui';
import { useDownload } from '@/store/use-download';
import { useRead } from '@/store/use-operation';
import type { Column } from '@/ui/DataTable';
import { ExportMenu } from '@/ui/ExportMenu';
import { useFormat } from '@/ui/format';
import { Note, Row, Stack } from '@/ui/layout';
import { Section } from '@/ui/Section';
import { EmptyState } from '@/ui/States';
import { useUrlQuery } from '@/ui/use-url-query';
import { adminImportsApi, type ImportRow } from '@contract/api/admin/imports';
import { SHEET_FORMATS } from '@contract/rules/exports';
import type { ImportKind } from '@contract/rules/imports';

import { importPathOf } from '../hooks';
import { downloadTemplate, exportRoster, listImports } from '../operations';
import { DropZone } from './DropZone';
import { StateBadge, Tally } from './import-facts';

function History({ kind }: { kind: ImportKind }) {
  const { t } = useTranslation(['roster', 'backoffice']);
  const format = useFormat();
  const [query, change] = useUrlQuery(adminImportsApi.list.input, { kind });

  const columns: Column<ImportRow>[] = [
    {
      header: t('history.file'),
      kind: 'title',
      cell: (row) => (
        <>
          <Link to={importPathOf(row)}>{row.file_name}</Link>
          <Note>{row.author ?? t('history.command')}</Note>
        </>
      ),
    },
    { header: t('history.date'), cell: (row) => format.dateTime(row.created_at) },
    { header: t('backoffice:list.status'), cell: ({ state }) => <StateBadge state={state} /> },
    { header: t('history.result'), kind: 'text', cell: (row) => <Tally record={row} /> },
  ];

  return (
    <Section title={t('history.title')}>
      <PagedTable
        label={t('history.file')}
        read={useRead(listImports, query)}
        columns={columns}
        onPage={(page) => change('page[number]', page)}
        empty={
          <EmptyState heading="h3" title={t('history.noneTitle')} text={t('history.noneText')} />
        }
      />
    </Section>
  );
}

/** Where an import of one kind begins, and those that came before. */
export function Imports({ kind }: { kind: ImportKind }) {
  const { t } = useTranslation('roster');
  const template = useDownload(downloadTemplate);
  const roster = useDownload(exportRoster);

  return (
    <Stack gap="lg">
      <Stack>
        <DropZone kind={kind} />
        <Note>{t(`upload.columns.${kind}`)}</Note>
        <Row>
          <ExportMenu
            label={t('upload.template')}
            formats={SHEET_FORMATS}
            isBusy={template.isBusy}
            onExport={(format) => template.start({ kind, format })}
          />
          {kind === 'roster' && (
            <ExportMenu
              label={t('upload.export')}
              formats={SHEET_FORMATS}
              isBusy={roster.isBusy}
              onExport={(format) => roster.start({ format })}
            />
          )}
        </Row>
      </Stack>

      <History kind={kind} />
    </Stack>
  );
}
