import type { ReactNode } from 'react';

import { CardSkeletons } from '@/ui/ListStates';

import styles from './ActivityBrowser.module.css';

export function ActivityGrid({ children }: { children: ReactNode }) {
  return <div className={styles.grid}>{children}</div>;
}

export const GRID_SKELETON = (
  <ActivityGrid>
    <CardSkeletons height="31rem" />
  </ActivityGrid>
);
