import { Check, Copy } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';

import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { Actions } from '@/ui/layout';

import styles from './secrets.module.css';

interface Props {
  title: string;
  text: string;
  secret: string;
  onDone(): void;
  /** Another way to use it than copying. */
  children?: ReactNode;
}

/** Shows what can never be shown again, so no stray key closes it. */
export function SecretDialog({ title, text, secret, onDone, children }: Props) {
  const { t } = useTranslation('access');
  const [state, setState] = useState<'copy' | 'copied' | 'copyFailed'>('copy');

  async function copy() {
    try {
      await navigator.clipboard.writeText(secret);
      setState('copied');
    } catch {
      // Without https there is no clipboard.
      setState('copyFailed');
    }
  }

  return (
    <Dialog title={title}>
      <p>{text}</p>
      <code className={styles.secret}>{secret}</code>
      {children}
      <Actions>
        <Button variant="outline" icon={state === 'copied' ? Check : Copy} onClick={copy}>
          <span aria-live="polite">{t(`secret.${state}`)}</span>
        </Button>
        <Button onClick={onDone}>{t('secret.done')}</Button>
      </Actions>
    </Dialog>
  );
}
