import type { ReactNode } from 'react';

import styles from './ChoiceList.module.css';

/** Sets a field's options one below another, where a few short ones would sit side by side. */
export function ChoiceList({ children }: { children: ReactNode }) {
  return <div className={styles.list}>{children}</div>;
}
