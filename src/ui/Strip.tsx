import type { ReactNode } from 'react';

import styles from './Strip.module.css';

/** A line above the whole page, about the app itself. It covers nothing. */
export function Strip({ children }: { children: ReactNode }) {
  return (
    <div role="status" className={styles.strip}>
      {children}
    </div>
  );
}
