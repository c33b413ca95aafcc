import { useTranslation } from 'react-i18next';

import { useCan, useUser } from '@/store/hooks';
import { useRead } from '@/store/use-operation';
import { ButtonLink } from '@/ui/Button';
import { FilterChips } from '@/ui/FilterChips';
import { Stack } from '@/ui/layout';
import { CardSkeletons } from '@/ui/ListStates';
import { Pagination } from '@/ui/Pagination';
import { EmptyState, Loadable } from '@/ui/States';
import { useUrlQuery } from '@/ui/use-url-query';
import { applicationsApi } from '@contract/api/applications';

import { listProjects } from '../sagas';
import { ProjectCard } from './ProjectCard';
import styles from './Projects.module.css';

const SKELETON = (
  <div className={styles.grid}>
    <CardSkeletons height="16rem" />
  </div>
);

export function ProjectList() {
  const { t } = useTranslation('applications');
  const can = useCan();
  const [query, change] = useUrlQuery(applicationsApi.projects.input, { id: useUser().id });
  const read = useRead(listProjects, query);

  return (
    <Stack gap="lg">
      {can('activities.manage') && (
        <FilterChips
          label={t('projects.part')}
          value={query['filter[part]'] ?? ''}
          options={[
            { value: '', label: t('filters.all') },
            { value: 'organiser', label: t('projects.organiser') },
            { value: 'volunteer', label: t('projects.volunteer') },
          ]}
          onChange={(part) => change('filter[part]', part)}
        />
      )}

      <Loadable read={read} skeleton={SKELETON}>
        {({ data, meta }) =>
          meta.total === 0 ? (
            <EmptyState
              title={t('projects.emptyTitle')}
              text={t('mine.emptyText')}
              action={<ButtonLink to="/discover">{t('mine.explore')}</ButtonLink>}
            />
          ) : (
            <>
              <div className={styles.grid}>
                {data.map((project) => (
                  <ProjectCard key={project.id} project={project} />
                ))}
              </div>
              <Pagination meta={meta} onPage={(page) => change('page[number]', page)} />
            </>
          )
        }
      </Loadable>
    </Stack>
  );
}
