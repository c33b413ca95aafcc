import { type KeyboardEvent, type ReactNode, useEffect, useId } from 'react';
import { useSearchParams } from 'react-router-dom';

import styles from './Tabs.module.css';

export interface Tab {
  id: string;
  label: string;
  content: ReactNode;
}

const STEPS: Record<string, number> = { ArrowRight: 1, ArrowLeft: -1 };

/** Tabs whose choice lives in the address, as `?tab=`. */
export function Tabs({ label, tabs }: { label: string; tabs: (Tab | false)[] }) {
  const [params, setParams] = useSearchParams();
  const prefix = useId();

  const shown = tabs.filter((tab) => tab !== false);
  const current = shown.find(({ id }) => id === params.get('tab')) ?? shown[0];
  const currentId = current?.id;

  // On a phone the tabs scroll sideways, and the current one could be out of sight.
  useEffect(() => {
    const tab = document.getElementById(prefix + currentId);
    const list = tab?.parentElement;

    if (tab && list) list.scrollLeft = tab.offsetLeft - list.offsetLeft - tab.offsetWidth;
  }, [prefix, currentId]);

  if (!current) return null;

  // The other parameters belong to the tab that is being left.
  const select = ({ id }: Tab) => setParams({ tab: id }, { replace: true });

  function moveWithArrows({ key }: KeyboardEvent, from: number) {
    const next = key in STEPS && shown.at((from + (STEPS[key] ?? 0)) % shown.length);
    if (!next) return;

    select(next);
    document.getElementById(prefix + next.id)?.focus();
  }

  return (
    <div>
      <div role="tablist" aria-label={label} className={styles.list}>
        {shown.map((tab, index) => (
          <button
            key={tab.id}
            id={prefix + tab.id}
            type="button"
            role="tab"
            aria-selected={tab === current}
            aria-controls={prefix}
            tabIndex={tab === current ? 0 : -1}
            className={styles.tab}
            onClick={() => select(tab)}
            onKeyDown={(event) => moveWithArrows(event, index)}
          >
            {tab.label}
          </button>
        ))}
      </div>
      <div
        key={current.id}
        id={prefix}
        role="tabpanel"
        aria-labelledby={prefix + current.id}
        className={styles.panel}
      >
        {current.content}
      </div>
    </div>
  );
}
