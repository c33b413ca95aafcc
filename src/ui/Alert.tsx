import { CircleAlert, CircleCheck, Info } from 'lucide-react';
import type { ComponentProps } from 'react';

import styles from './Alert.module.css';
import { classes } from './classes';
import tones from './tones.module.css';

const ICONS = { info: Info, success: CircleCheck, warning: CircleAlert, danger: CircleAlert };

/** A banner that stays beside what it is about. */
export function Alert({
  tone,
  children,
  ...props
}: ComponentProps<'div'> & { tone: keyof typeof ICONS }) {
  const Icon = ICONS[tone];

  return (
    <div
      role={tone === 'danger' ? 'alert' : 'status'}
      {...props}
      className={classes(styles.alert, tones[tone])}
    >
      <Icon />
      <div>{children}</div>
    </div>
  );
}
