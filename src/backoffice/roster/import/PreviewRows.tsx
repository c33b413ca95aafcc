import { useTranslation } from 'react-i18next';

import { PagedTable } from '@/backoffice/lists/ui';
import { useDownload } from '@/store/use-download';
import { useRead } from '@/store/use-operation';
import { ExportMenu } from '@/ui/ExportMenu';
import { FilterChips } from '@/ui/FilterChips';
import { useFormat } from '@/ui/format';
import { Note } from '@/ui/layout';
import { Section } from '@/ui/Section';
import { useUrlQuery } from '@/ui/use-url-query';
import { adminImportsApi, type ImportRecord } from '@contract/api/admin/imports';
import { SHEET_FORMATS } from '@contract/rules/exports';
import { type Outcome, OUTCOMES } from '@contract/rules/imports';

import { downloadFaults, listRows } from '../operations';
import { useRowColumns } from './row-columns';

/** What needs a look comes first. */
const BY_URGENCY: Outcome[] = ['faulty', 'changed', 'new', 'missing', 'unchanged'];

/** The rows of an import, one outcome at a time. A finished one has only its faulty ones. */
export function PreviewRows({ record }: { record: ImportRecord }) {
  const { t } = useTranslation('roster');
  const { number } = useFormat();
  const faults = useDownload(downloadFaults);
  const { id, counts, kind } = record;
  const isDone = record.state === 'done';

  const offered = OUTCOMES.filter((each) => counts[each] > 0 && (!isDone || each === 'faulty'));
  const first = BY_URGENCY.find((each) => offered.includes(each)) ?? 'new';

  const [asked, change] = useUrlQuery(adminImportsApi.rows.input, { id, 'filter[outcome]': first });
  const query = offered.includes(asked['filter[outcome]'])
    ? asked
    : { id, 'filter[outcome]': first };
  const outcome = query['filter[outcome]'];

  const download = counts.faulty > 0 && (
    <ExportMenu
      label={t('preview.download')}
      formats={SHEET_FORMATS}
      isBusy={faults.isBusy}
      onExport={(format) => faults.start({ id, format })}
    />
  );

  return (
    <Section title={t(isDone ? 'preview.leftOut' : 'preview.title')} action={download}>
      {!isDone && (
        <FilterChips
          label={t('preview.show')}
          options={offered.map((value) => ({
            value,
            label: `${t(`outcomes.${value}`)} (${number(counts[value])})`,
          }))}
          value={outcome}
          onChange={(value) => change('filter[outcome]', value)}
        />
      )}
      {(outcome === 'missing' || outcome === 'flagged') && <Note>{t(`preview.${outcome}`)}</Note>}
      {outcome === 'unchanged' && kind === 'hours' && <Note>{t('preview.imported')}</Note>}

      <PagedTable
        label={t(`outcomes.${outcome}`)}
        read={useRead(listRows, query)}
        columns={useRowColumns(kind, outcome)}
        onPage={(page) => change('page[number]', page)}
        empty={null}
      />
    </Section>
  );
}
