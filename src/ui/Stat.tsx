import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';

import type { Tone } from './Badge';
import { classes } from './classes';
import styles from './Stat.module.css';
import tones from './tones.module.css';

interface Props {
  icon: LucideIcon;
  label: string;
  value: string;
  tone?: Tone;
  /** Where the rows behind the figure are. */
  to?: string;
}

export function Stat({ icon: Icon, label, value, tone = 'brand', to }: Props) {
  const content = (
    <>
      <Icon className={classes(styles.icon, tones[tone])} />
      <strong className={styles.value}>{value}</strong>{' '}
      <span className={styles.label}>{label}</span>
    </>
  );

  return to ? (
    <Link to={to} className={styles.stat}>
      {content}
    </Link>
  ) : (
    <p className={styles.stat}>{content}</p>
  );
}

export function Stats({ children }: { children: ReactNode }) {
  return <div className={styles.stats}>{children}</div>;
}
