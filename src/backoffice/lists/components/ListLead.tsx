import type { ReactNode } from 'react';

import { Note, Row } from '@/ui/layout';

import styles from './ListLead.module.css';

/** What a tab's list is for, beside the button that adds to it. */
export function ListLead({ action, children }: { action: ReactNode; children: ReactNode }) {
  return (
    <Row gap="md">
      <Note className={styles.text}>{children}</Note>
      {action}
    </Row>
  );
}
