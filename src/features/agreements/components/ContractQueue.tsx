import { useTranslation } from 'react-i18next';

import { useUser } from '@/store/hooks';
import { FilterChips } from '@/ui/FilterChips';
import { Row, Stack } from '@/ui/layout';
import { NoMatches } from '@/ui/ListStates';
import { SearchBox } from '@/ui/SearchBox';
import { EmptyState } from '@/ui/States';
import { useUrlQuery } from '@/ui/use-url-query';
import { agreementsApi } from '@contract/api/agreements';
import { REVIEW_STATES } from '@contract/rules/agreements';

import { VolunteeringTable } from './VolunteeringTable';

/** The signed contracts of the whole programme, opening on those that wait for review. */
export function ContractQueue() {
  const { t } = useTranslation('agreements');
  const [query, change] = useUrlQuery(agreementsApi.list.input, {
    userId: useUser().id,
    'filter[upload_status]': 'uploaded',
  });

  const state = query['filter[upload_status]'] ?? '';
  const search = query['filter[search]'] ?? '';

  const empty =
    state === 'uploaded' && search === '' ? (
      <EmptyState picture="done" title={t('queue.doneTitle')} text={t('queue.doneText')} />
    ) : (
      <NoMatches />
    );

  return (
    <Stack>
      <Row gap="md">
        <SearchBox
          label={t('filters.search')}
          value={search}
          onSearch={(text) => change('filter[search]', text)}
        />
        <FilterChips
          label={t('contract.title')}
          value={state}
          options={REVIEW_STATES.map((value) => ({ value, label: t(`states.${value}`) }))}
          onChange={(value) => change('filter[upload_status]', value)}
        />
      </Row>

      <VolunteeringTable query={query} onChange={change} empty={empty} />
    </Stack>
  );
}
