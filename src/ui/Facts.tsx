import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

import { classes } from './classes';
import styles from './Facts.module.css';

export interface Fact {
  icon: LucideIcon;
  label: string;
  value: ReactNode;
}

/** Labelled values with icons. When compact, only screen readers get the labels. */
export function Facts({ facts, isCompact }: { facts: (Fact | false)[]; isCompact?: boolean }) {
  return (
    <dl className={classes(styles.facts, isCompact && styles.compact)}>
      {facts
        .filter((fact) => fact !== false)
        .map(({ icon: Icon, label, value }, position) => (
          <div key={position} className={styles.fact}>
            <dt>
              <Icon />
              <span className={isCompact ? 'visually-hidden' : undefined}>{label}</span>
            </dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
