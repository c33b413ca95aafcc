import { useTranslation } from 'react-i18next';

import { useRead } from '@/store/use-operation';
import { CardSkeletons } from '@/ui/ListStates';
import { Pagination } from '@/ui/Pagination';
import { Section } from '@/ui/Section';
import { EmptyState, Loadable } from '@/ui/States';
import { useUrlQuery } from '@/ui/use-url-query';
import { communityApi } from '@contract/api/community';

import { listPosts } from '../operations';
import { PostCard } from './PostCard';
import styles from './Posts.module.css';

const SKELETON = (
  <div className={styles.grid}>
    <CardSkeletons height="24rem" />
  </div>
);

export function PostList() {
  const { t } = useTranslation('community');
  const [query, change] = useUrlQuery(communityApi.list.input, {});
  const read = useRead(listPosts, query);

  return (
    <Section title={t('posts.title')}>
      <Loadable read={read} skeleton={SKELETON}>
        {({ data, meta }) => (
          <>
            {meta.total === 0 && (
              <EmptyState heading="h3" title={t('posts.noneTitle')} text={t('posts.noneText')} />
            )}
            <div className={styles.grid}>
              {data.map((post) => (
                <PostCard key={post.id} post={post} />
              ))}
            </div>
            <Pagination meta={meta} onPage={(page) => change('page[number]', page)} />
          </>
        )}
      </Loadable>
    </Section>
  );
}
