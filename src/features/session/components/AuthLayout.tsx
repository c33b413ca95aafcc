import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

import { Brand } from '@/ui/Brand';
import { WELCOME_PICTURE } from '@/ui/illustrations';
import { Card, PageHeader } from '@/ui/layout';

import styles from './AuthLayout.module.css';
import { LanguageSelect } from './LanguageSelect';

/** The frame of the screens that people see before they are signed in. */
export function AuthLayout({ children }: { children: ReactNode }) {
  const { t } = useTranslation('session');

  return (
    <div className={styles.layout}>
      <header className={styles.header}>
        <Brand />
        <LanguageSelect />
      </header>

      <aside className={styles.welcome}>
        <div className={styles.motto}>
          <strong>{t('motto')}</strong>
          <p>{t('promise')}</p>
        </div>
        <img src={WELCOME_PICTURE} alt="" width={800} height={400} />
      </aside>

      <main className={styles.main}>{children}</main>
    </div>
  );
}

/** The other ways on from a form: links, or buttons that look like them. */
export function AuthLinks({ children }: { children: ReactNode }) {
  return <div className={styles.links}>{children}</div>;
}

interface AuthCardProps {
  title: string;
  lead?: string;
  links: ReactNode;
  children: ReactNode;
}

/** A whole page of that kind, around one card. */
export function AuthCard({ title, lead, links, children }: AuthCardProps) {
  return (
    <AuthLayout>
      <PageHeader title={title} lead={lead} />
      <Card>{children}</Card>
      <AuthLinks>{links}</AuthLinks>
    </AuthLayout>
  );
}
