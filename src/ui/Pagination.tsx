import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight } from 'lucide-react';
import { useRef } from 'react';
import { useTranslation } from 'react-i18next';

import type { PageMeta } from '@contract/replies';

import { IconButton } from './Button';
import styles from './lists.module.css';

const LEAP = 2;

/** The next page is read from its first row, wherever on the screen the list sits. */
function goToStartOf(list: HTMLElement) {
  if (list.getBoundingClientRect().top < 0) list.scrollIntoView();

  // The buttons go while the page loads, and would take the focus with them.
  const region = list.closest<HTMLElement>('[tabindex], section, [role=tabpanel], dialog, main');

  if (region && !region.hasAttribute('tabindex')) region.tabIndex = -1;
  region?.focus({ preventScroll: true });
}

/** Goes right after its list, in the same parent. */
export function Pagination({ meta, onPage }: { meta: PageMeta; onPage(page: number): void }) {
  const { t } = useTranslation();
  const nav = useRef<HTMLElement>(null);
  const { current_page: page, last_page: last } = meta;

  if (last === 1 && page === 1) return null;

  function stepping(step: number) {
    const target = Math.min(page, last + 1) + step;

    return {
      variant: 'outline',
      disabled: target < 1 || target > last,
      onClick() {
        onPage(target);
        if (nav.current?.parentElement) goToStartOf(nav.current.parentElement);
      },
    } as const;
  }

  return (
    <nav ref={nav} aria-label={t('pages.label')} className={styles.pagination}>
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
