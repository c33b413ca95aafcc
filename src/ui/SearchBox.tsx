import { Search } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';

import controls from './form/controls.module.css';
import styles from './lists.module.css';

const PAUSE_MS = 300;
const MAX_LENGTH = 100;

interface Props {
  label: string;
  value: string;
  /** For a list that is already on the device. */
  isInstant?: boolean;
  onSearch(value: string): void;
}

/** Searches once the typing pauses. */
export function SearchBox({ label, value, isInstant, onSearch }: Props) {
  const [typed, setTyped] = useState(value);
  const [seen, setSeen] = useState({ value, sent: value });

  // The address changed. Unless that is the echo of our own search, it was the back button or a link.
  if (value !== seen.value) {
    setSeen({ value, sent: value });
    if (value !== seen.sent) setTyped(value);
  }

  const search = useEffectEvent(() => {
    if (typed.trim() === value) return;

    setSeen({ value, sent: typed.trim() });
    onSearch(typed.trim());
  });

  useEffect(() => {
    const timer = setTimeout(() => search(), isInstant ? 0 : PAUSE_MS);

    return () => clearTimeout(timer);
  }, [typed, isInstant]);

  return (
    <div className={styles.search}>
      <Search />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        maxLength={MAX_LENGTH}
        value={typed}
        className={controls.control}
        onChange={(event) => setTyped(event.target.value)}
      />
    </div>
  );
}
