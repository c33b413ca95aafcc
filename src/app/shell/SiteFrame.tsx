import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NavLink } from 'react-router-dom';

import { AccountMenu, LanguageSelect } from '@/features/session/ui';
import { Brand } from '@/ui/Brand';
import { Main, SkipLink } from '@/ui/Main';

import { useDestinations } from './destinations';
import styles from './SiteFrame.module.css';

export const features = [];

export default function SiteFrame({ children }: { children: ReactNode }) {
  const { t } = useTranslation();
  const destinations = useDestinations();

  return (
    <>
      <header className={styles.bar}>
        <SkipLink />
        <div className={styles.barContent}>
          <Brand />

          {destinations.length > 1 && (
            <nav className={styles.nav} aria-label={t('nav.label')}>
              {destinations.map(({ to, label, Icon }) => (
                <NavLink key={to} to={to} end={to === '/'} className={styles.link}>
                  <Icon />
                  <span>{label}</span>
                </NavLink>
              ))}
            </nav>
          )}

          <div className={styles.tools}>
            <LanguageSelect />
            <AccountMenu />
          </div>
        </div>
      </header>

      <Main className={styles.main}>{children}</Main>
    </>
  );
}
