import type { ReactNode } from 'react';

import { shadesOf, type TagColor } from '@contract/theme';

import styles from './Badge.module.css';
import { classes } from './classes';
import tones from './tones.module.css';

export type Tone = 'neutral' | 'brand' | 'info' | 'success' | 'warning' | 'danger';

/** A status. Its words carry the meaning; the tone only repeats it. */
export function Badge({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }) {
  return <span className={classes(styles.badge, tones[tone])}>{children}</span>;
}

const TAG_HUES: Record<Exclude<TagColor, 'brand'>, string> = {
  success: '#10b981',
  secondary: '#64748b',
  info: '#0ea5e9',
  primary: '#4f46e5',
  warning: '#f59e0b',
  accent: '#06b6d4',
  metal: '#94a3b8',
  danger: '#e11d48',
  red: '#dc2626',
  orange: '#f97316',
  green: '#3f9b2f',
  yellow: '#eab308',
  gray: '#78716c',
  purple: '#9333ea',
};

function tint(hue: string) {
  const { soft, ink } = shadesOf(hue);

  return { background: soft, color: ink };
}

/** A label in one of the colours that managers pick from. */
export function Tag({ color, children }: { color: TagColor; children: ReactNode }) {
  return (
    <span
      className={classes(styles.badge, tones.brand)}
      style={color === 'brand' ? undefined : tint(TAG_HUES[color])}
    >
      {children}
    </span>
  );
}

interface AvatarProps {
  person: { id: number; name: string; surname: string; image?: string | null };
  size?: 'md' | 'lg';
}

/** A photo, or else initials on a colour that is always the same for one person. */
export function Avatar({ person, size = 'md' }: AvatarProps) {
  const className = classes(styles.avatar, size === 'lg' && styles.large);

  if (person.image) return <img src={person.image} alt="" loading="lazy" className={className} />;

  const hues = Object.values(TAG_HUES);
  const initials = [person.name, person.surname].map(
    (part) => /\p{Lu}/u.exec(part)?.[0] ?? [...part][0],
  );

  return (
    <span
      aria-hidden
      className={className}
      style={tint(hues[person.id % hues.length] ?? TAG_HUES.gray)}
    >
      {initials.join('')}
    </span>
  );
}
