import { useTranslation } from 'react-i18next';
import { Navigate } from 'react-router-dom';

import { useUser } from '@/store/hooks';
import { useDownload } from '@/store/use-download';
import { ButtonLink } from '@/ui/Button';
import { ExportMenu } from '@/ui/ExportMenu';
import { FilterBar, FilterCheck, FilterSelect } from '@/ui/FilterControls';
import { Stack } from '@/ui/layout';
import { NoMatches } from '@/ui/ListStates';
import { SearchBox } from '@/ui/SearchBox';
import { EmptyState } from '@/ui/States';
import { useUrlQuery } from '@/ui/use-url-query';
import { agreementsApi } from '@contract/api/agreements';
import { PUBLIC_STATUSES } from '@contract/rules/activities';
import { ApplicationStatus } from '@contract/rules/applications';
import { SHEET_FORMATS } from '@contract/rules/exports';

import { exportVolunteerings } from '../operations';
import { type StoredFilter, useStoredFilters } from '../use-stored-filters';
import styles from './agreements.module.css';
import { OnlyOneNotice } from './parts';
import { VolunteeringTable } from './VolunteeringTable';

const { selected, inProgress, completed, certified } = ApplicationStatus;

const SELECTIONS = [selected, inProgress, completed, certified] as const;

export function ManagementTable() {
  const { t } = useTranslation(['agreements', 'applications']);
  const [query, change] = useUrlQuery(agreementsApi.list.input, { userId: useUser().id });
  const { restored, remember, forget } = useStoredFilters();
  const sheet = useDownload(exportVolunteerings);

  if (restored) return <Navigate replace to={{ search: restored }} />;

  function filter(name: StoredFilter, value: string) {
    remember(name, value);
    change(`filter[${name}]`, value);
  }

  const filters = { ...query, 'page[number]': undefined };
  const all = { value: '', label: t('applications:filters.all') };
  const isNarrowed = Object.entries(query).some(
    ([field, value]) => field.startsWith('filter') && value,
  );

  const empty = isNarrowed ? (
    <NoMatches
      action={
        <ButtonLink to="/management" variant="outline" onClick={forget}>
          {t('showAll')}
        </ButtonLink>
      }
    />
  ) : (
    <EmptyState title={t('management.noneTitle')} text={t('management.noneText')} />
  );

  return (
    <Stack>
      {query['filter[volunteering_id]'] ? (
        <OnlyOneNotice to="/management" />
      ) : (
        <FilterBar>
          <SearchBox
            label={t('filters.search')}
            value={query['filter[search]'] ?? ''}
            onSearch={(text) => change('filter[search]', text)}
          />
          <FilterSelect
            label={t('filters.status')}
            value={query['filter[status]'] ?? ''}
            options={[
              all,
              ...PUBLIC_STATUSES.map((status) => ({
                value: String(status),
                label: t(`applications:filters.status.${status}`),
              })),
            ]}
            onChange={(status) => filter('status', status)}
          />
          <FilterSelect
            label={t('filters.selection')}
            value={String(query['filter[status_postulation]'] || '')}
            options={[
              all,
              ...SELECTIONS.map((status) => ({
                value: String(status),
                label: t(`applications:status.${status}`),
              })),
            ]}
            onChange={(status) => filter('status_postulation', status)}
          />
          <FilterCheck
            label={t('filters.actions')}
            isOn={!!query['filter[actions]']}
            onChange={(isOn) => filter('actions', isOn ? String(selected) : '')}
          />
          <div className={styles.tools}>
            <ExportMenu
              formats={SHEET_FORMATS}
              isBusy={sheet.isBusy}
              onExport={(format) => sheet.start({ ...filters, format })}
            />
          </div>
        </FilterBar>
      )}

      <VolunteeringTable query={query} onChange={change} empty={empty} />
    </Stack>
  );
}
