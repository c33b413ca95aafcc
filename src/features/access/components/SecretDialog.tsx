import { Check, Copy } from 'lucide-react';
import { useState } from 'react';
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
}

/** Shows what can never be shown again, so no stray key closes it. */
export function SecretDialog({ title, text, secret, onDone }: Props) {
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
      <Actions>
        <Button variant="outline" icon={state === 'copied' ? Check : Copy} onClick={copy}>
          <span aria-live="polite">{t(`secret.${state}`)}</span>
        </Button>
        <Button onClick={onDone}>{t('secret.done')}</Button>
      </Actions>
    </Dialog>
  );
}
