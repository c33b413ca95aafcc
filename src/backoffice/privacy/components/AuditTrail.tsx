import { useTranslation } from 'react-i18next';

import { ManagedList } from '@/backoffice/lists/ui';
import { useDownload } from '@/store/use-download';
import type { Column } from '@/ui/DataTable';
import { ExportMenu } from '@/ui/ExportMenu';
import { FilterBar, FilterDay, FilterSelect } from '@/ui/FilterControls';
import { useFormat } from '@/ui/format';
import { Note, Stack } from '@/ui/layout';
import { EmptyState } from '@/ui/States';
import { useUrlQuery } from '@/ui/use-url-query';
import { adminAuditApi, type AuditRow } from '@contract/api/admin/audit';
import { AUDIT_SUBJECTS } from '@contract/rules/audit';
import { SHEET_FORMATS } from '@contract/rules/exports';

import { exportTrail, listTrail } from '../operations';

function Filters() {
  const { t, i18n } = useTranslation('privacy');
  const [query, change] = useUrlQuery(adminAuditApi.list.input, {});

  const subjects = AUDIT_SUBJECTS.map((value) => ({
    value,
    label: t(`audit.subjects.${value}`),
  })).sort((one, other) => one.label.localeCompare(other.label, i18n.language));

  return (
    <FilterBar>
      {(['from', 'to'] as const).map((end) => (
        <FilterDay
          key={end}
          label={t(`audit.${end}`)}
          day={query[end] ?? ''}
          onChange={(day) => change(end, day)}
          onClear={() => change(end, '')}
        />
      ))}
      <FilterSelect
        label={t('audit.subject')}
        options={[{ value: '', label: t('audit.all') }, ...subjects]}
        value={query['filter[subject]'] ?? ''}
        onChange={(subject) => change('filter[subject]', subject)}
      />
    </FilterBar>
  );
}

export function AuditTrail() {
  const { t } = useTranslation(['privacy', 'backoffice', 'common']);
  const format = useFormat();
  const sheet = useDownload(exportTrail);

  const columns: Column<AuditRow>[] = [
    {
      header: t('audit.action'),
      kind: 'title',
      cell: ({ subject, action }) => `${subject}: ${action}`,
    },
    { header: t('audit.who'), cell: ({ actor }) => actor ?? t('audit.system') },
    { header: t('audit.when'), cell: ({ created_at }) => format.dateTime(created_at) },
    {
      header: t('audit.record'),
      kind: 'text',
      cell: ({ record, details }) => (
        <>
          {record || (details ? '' : '–')}
          {details && <Note>{details}</Note>}
        </>
      ),
    },
  ];

  const options = [
    { value: '', label: t('audit.all') },
    { value: 'changes', label: t('audit.changes') },
    { value: 'exports', label: t('audit.exports') },
  ];

  return (
    <Stack>
      <Filters />
      <ManagedList
        label={t('audit.title')}
        operation={listTrail}
        shape={adminAuditApi.list.input}
        defaults={{}}
        searchLabel={t('backoffice:list.searchPerson')}
        filter={{ field: 'filter[only]', label: t('audit.action'), options }}
        columns={columns}
        tools={(filters) => (
          <ExportMenu
            formats={SHEET_FORMATS}
            isBusy={sheet.isBusy}
            onExport={(format) => sheet.start({ ...filters, format })}
          />
        )}
        empty={<EmptyState title={t('audit.none')} />}
      />
    </Stack>
  );
}
