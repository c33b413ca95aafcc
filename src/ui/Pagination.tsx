import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight } from 'lucide-react';
import { useTranslation } from 'react-i18next';

import type { PageMeta } from '@contract/replies';

import { IconButton } from './Button';
import styles from './lists.module.css';

const LEAP = 2;

export function Pagination({ meta, onPage }: { meta: PageMeta; onPage(page: number): void }) {
  const { t } = useTranslation();
  const { current_page: page, last_page: last } = meta;

  if (last === 1 && page === 1) return null;

  function stepping(step: number) {
    const target = Math.min(page, last + 1) + step;

    return {
      variant: 'outline',
      disabled: target < 1 || target > last,
      onClick() {
        onPage(target);
        window.scrollTo(0, 0);
      },
    } as const;
  }

  return (
    <nav aria-label={t('pages.label')} className={styles.pagination}>
      {last > LEAP && (
        <IconButton
          icon={ChevronsLeft}
          label={t('pages.leapBack')}
          size="sm"
          {...stepping(-LEAP)}
        />
      )}
      <IconButton icon={ChevronLeft} label={t('pages.previous')} size="sm" {...stepping(-1)} />
      <span aria-live="polite">{t('pages.position', { page, last })}</span>
      <IconButton icon={ChevronRight} label={t('pages.next')} size="sm" {...stepping(1)} />
      {last > LEAP && (
        <IconButton icon={ChevronsRight} label={t('pages.leap')} size="sm" {...stepping(LEAP)} />
      )}
    </nav>
  );
}
