import { CircleCheck } from 'lucide-react';
import { useEffect, useEffectEvent } from 'react';

import styles from './Toasts.module.css';

const SHOWN_MS = 5000;

function Toast({ text, onDismiss }: { text: string; onDismiss(): void }) {
  const dismiss = useEffectEvent(onDismiss);

  useEffect(() => {
    const timer = setTimeout(() => dismiss(), SHOWN_MS);

    return () => clearTimeout(timer);
  }, []);

  return (
    <p className={styles.toast}>
      <CircleCheck />
      {text}
    </p>
  );
}

export function Toasts({
  toasts,
  onDismiss,
}: {
  toasts: { id: string; text: string }[];
  onDismiss(id: string): void;
}) {
  return (
    <div role="status" className={styles.toasts}>
      {toasts.map(({ id, text }) => (
        <Toast key={id} text={text} onDismiss={() => onDismiss(id)} />
      ))}
    </div>
  );
}
