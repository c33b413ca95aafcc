import { ArrowLeft } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, NavLink, useLocation } from 'react-router-dom';

import { Bell } from '@/features/notifications/ui';
import { AccountMenu, LanguageSelect } from '@/features/session/ui';
import { Brand } from '@/ui/Brand';
import { classes } from '@/ui/classes';
import { useFormat } from '@/ui/format';
import { Main, SkipLink } from '@/ui/Main';

import styles from './BackofficeFrame.module.css';
import { useSections } from './sections';

export function BackofficeFrame({ children }: { children: ReactNode }) {
  const { t } = useTranslation('backoffice');
  const format = useFormat();
  const sections = useSections();
  const { pathname } = useLocation();
  const nav = useRef<HTMLElement>(null);
  const hasCounts = sections.some(({ entries }) => entries.some(({ waiting }) => waiting));

  // On a phone the entries scroll sideways, and the current one could be out of sight.
  // The counts arrive later, and push it along.
  useEffect(() => {
    nav.current
      ?.querySelector('[aria-current]')
      ?.scrollIntoView({ inline: 'center', block: 'nearest' });
  }, [pathname, hasCounts]);

  return (
    <div className={styles.frame}>
      <header className={styles.side}>
        <SkipLink />
        <div className={styles.brand}>
          <Brand />
        </div>

        <nav ref={nav} aria-label={t('nav.label')} className={styles.nav}>
          {sections.map(({ title, entries }) => (
            <div key={title} role="group" aria-label={title} className={styles.group}>
              <span aria-hidden className={styles.title}>
                {title}
              </span>
              {entries.map(({ to, label, Icon, waiting }) => (
                <NavLink key={to} to={to} end={to === '/admin'} className={styles.link}>
                  <Icon />
                  {label}{' '}
                  {!!waiting && <span className={styles.count}>{format.number(waiting)}</span>}
                </NavLink>
              ))}
            </div>
          ))}

          <Link to="/" className={classes(styles.link, styles.exit)}>
            <ArrowLeft />
            {t('nav.exit')}
          </Link>
        </nav>

        <div className={styles.tools}>
          <Bell />
          <LanguageSelect />
          <AccountMenu />
        </div>
      </header>

      <Main className={styles.main}>{children}</Main>
    </div>
  );
}
