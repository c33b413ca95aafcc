import styles from './ProgressBar.module.css';

interface Props {
  done: number;
  total: number;
  label: string;
  /** As wide as its label, and in the type of the text around it. */
  isSlim?: boolean;
}

/** How much of something is done. The label says it in words, and the bar repeats it. */
export function ProgressBar({ done, total, label, isSlim }: Props) {
  return (
    <span className={isSlim ? styles.slim : styles.wide}>
      {label}
      <span className={styles.track}>
        <span style={{ width: `${total === 0 ? 0 : (100 * done) / total}%` }} />
      </span>
    </span>
  );
}
