import {
  Bird,
  BookOpen,
  Building2,
  ChartNoAxesCombined,
  Droplets,
  Earth,
  Equal,
  Factory,
  Fish,
  Handshake,
  HeartPulse,
  Recycle,
  Soup,
  Sun,
  Trees,
  Users,
  VenusAndMars,
} from 'lucide-react';

import styles from './SdgMark.module.css';

/** The Sustainable Development Goals in order, each with its official colour. */
const GOALS = [
  ['#e5243b', Users],
  ['#dda63a', Soup],
  ['#4c9f38', HeartPulse],
  ['#c5192d', BookOpen],
  ['#ff3a21', VenusAndMars],
  ['#26bde2', Droplets],
  ['#fcc30b', Sun],
  ['#a21942', ChartNoAxesCombined],
  ['#fd6925', Factory],
  ['#dd1367', Equal],
  ['#fd9d24', Building2],
  ['#bf8b2e', Recycle],
  ['#3f7e44', Earth],
  ['#0a97d9', Fish],
  ['#56c02b', Trees],
  ['#00689d', Bird],
  ['#19486a', Handshake],
] as const;

/** White would not read on these. */
const LIGHT_GOALS = [2, 6, 7, 9, 11, 12, 15];

/** The colour, number and icon of a goal. Its name goes beside it. */
export function SdgMark({ goal }: { goal: number }) {
  const [background, Icon] = GOALS[goal - 1] ?? GOALS[0];

  return (
    <span
      aria-hidden
      className={styles.mark}
      style={{ background, color: LIGHT_GOALS.includes(goal) ? 'var(--ink)' : 'var(--surface)' }}
    >
      {goal}
      <Icon />
    </span>
  );
}
