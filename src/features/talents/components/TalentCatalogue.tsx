import { UserRoundPlus } from 'lucide-react';
import { useTranslation } from 'react-i18next';

import { BannerFrame, FilteredList } from '@/features/discovery/ui';
import { useFlag, useTenant, useViewer } from '@/store/hooks';
import { useRead } from '@/store/use-operation';
import { Button, ButtonLink } from '@/ui/Button';
import { PageHeader } from '@/ui/layout';
import { CardSkeletons, NoMatches } from '@/ui/ListStates';
import { Pagination } from '@/ui/Pagination';
import { EmptyState, Loadable, Skeleton } from '@/ui/States';

import { loadCatalogue } from '../sagas';
import { TalentCard } from './TalentCard';
import styles from './Talents.module.css';
import { useFilters } from './use-filters';
import { type Search, useSearch } from './use-search';

const SKELETON = (
  <div className={styles.grid}>
    <CardSkeletons height="15rem" />
  </div>
);

function Results({ search, isNarrowed }: { search: Search; isNarrowed: boolean }) {
  const { t } = useTranslation(['talents', 'common']);

  const nobody = isNarrowed ? (
    <NoMatches
      heading="h3"
      action={
        <Button variant="outline" onClick={search.clear}>
          {t('showAll')}
        </Button>
      }
    />
  ) : (
    <EmptyState heading="h3" title={t('noneTitle')} text={t('noneText')} />
  );

  return (
    <Loadable read={search.results} skeleton={SKELETON}>
      {({ data, meta }) => (
        <>
          <p role="status" className="visually-hidden">
            {t('common:results', { count: meta.total })}
          </p>
          {meta.total === 0 && nobody}
          <div className={styles.grid}>
            {data.map((talent) => (
              <TalentCard key={talent.id} talent={talent} />
            ))}
          </div>
          <Pagination meta={meta} onPage={search.turnTo} />
        </>
      )}
    </Loadable>
  );
}

export function TalentCatalogue() {
  const { t } = useTranslation(['talents', 'common']);
  const viewer = useViewer();
  const showsBanners = useFlag('talents_banner');
  const read = useRead(loadCatalogue, { entity: useTenant().id });
  const search = useSearch();
  const filters = useFilters(read, search);

  const catalogue = read.data?.data;
  const isSettled = Boolean(catalogue || read.failure);
  const name = search.query['filter[name]'] ?? '';
  const total = search.results.data?.meta.total;

  const intro = isSettled ? (
    <p className={styles.intro}>{catalogue?.intro || t('intro')}</p>
  ) : (
    <Skeleton height="3rem" />
  );

  const toOwnProfile = viewer && (
    <ButtonLink to={`/profile/${viewer.id}`} variant="outline" icon={UserRoundPlus}>
      {t('mine')}
    </ButtonLink>
  );

  return (
    <>
      <PageHeader
        title={t('common:nav.talents')}
        lead={!showsBanners && intro}
        actions={toOwnProfile}
      />
      {showsBanners && <BannerFrame banners={isSettled ? (catalogue?.banners ?? []) : undefined} />}

      <FilteredList
        title={t('listTitle')}
        search={{
          label: t('search'),
          value: name,
          onSearch: (text) => search.setFilter('name', text),
        }}
        filters={filters}
        showLabel={total === undefined ? t('show') : t('showCount', { count: total })}
      >
        <Results search={search} isNarrowed={name !== '' || filters.active.length > 0} />
      </FilteredList>
    </>
  );
}
