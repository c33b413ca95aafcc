import styles from './Disclosure.module.css';
import { Note } from './layout';

/** A long text, such as terms, that stays folded until it is asked for. Without one, nothing shows. */
export function Disclosure({ label, text }: { label: string; text: string }) {
  if (!text) return null;

  return (
    <details className={styles.disclosure}>
      <summary>{label}</summary>
      <Note>{text}</Note>
    </details>
  );
}
