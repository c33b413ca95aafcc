import type { ComponentProps } from 'react';
import { useTranslation } from 'react-i18next';

import { EmptyState, Skeleton } from './States';

/** Enough to fill the screen at one, two or three to a row. */
const CARDS_IN_SIGHT = 6;

/** What a search or a filter shows when it leaves nothing. */
export function NoMatches(props: Pick<ComponentProps<typeof EmptyState>, 'heading' | 'action'>) {
  const { t } = useTranslation();

  return <EmptyState title={t('noMatches.title')} text={t('noMatches.text')} {...props} />;
}

/** Stands in for the cards of a grid. */
export function CardSkeletons({ height }: { height: string }) {
  return Array.from({ length: CARDS_IN_SIGHT }, (_, index) => (
    <Skeleton key={index} height={height} />
  ));
}
