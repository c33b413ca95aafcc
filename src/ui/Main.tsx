import { type ReactNode, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';

import { classes } from './classes';
import styles from './Main.module.css';

const MAIN_ID = 'content';

export function SkipLink() {
  const { t } = useTranslation();

  return (
    <a href={`#${MAIN_ID}`} className={styles.skip}>
      {t('nav.skip')}
    </a>
  );
}

/** The content of a frame. It takes the focus on a change of page, as a real page load would. */
export function Main({ children, className }: { children: ReactNode; className?: string }) {
  const { pathname } = useLocation();
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(pathname);

  useEffect(() => {
    if (shownPath.current !== pathname) main.current?.focus({ preventScroll: true });
    shownPath.current = pathname;
  }, [pathname]);

  return (
    <main id={MAIN_ID} ref={main} tabIndex={-1} className={classes(styles.main, className)}>
      {children}
    </main>
  );
}
