import { useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';

import { Dialog } from '@/ui/Dialog';
import { Form } from '@/ui/form/Form';
import { DialogActions } from '@/ui/form/SubmitButton';
import { TextField } from '@/ui/form/TextField';
import { problemsWith } from '@/ui/form/validation';
import { Note, Stack } from '@/ui/layout';
import { oneTimeCode, type TwoStepSetUp } from '@contract/api/twostep';
import type { Outcome } from '@contract/failure';

import styles from './secrets.module.css';

function SetUp({ secret, uri, qr }: TwoStepSetUp) {
  const { t } = useTranslation('access');

  return (
    <Stack gap="sm">
      <p>{t('twoStep.scan')}</p>
      <img src={qr} alt={t('twoStep.qr')} width={200} height={200} className={styles.qr} />
      <Note>
        <a href={uri}>{t('twoStep.openApp')}</a> {t('twoStep.orType')}
      </Note>
      <code className={styles.secret}>{secret.replace(/.{4}(?=.)/g, '$& ')}</code>
    </Stack>
  );
}

interface Props<Result> {
  title: string;
  subtitle?: string;
  submitLabel: string;
  /** The secret to give an app first, where none has it yet. */
  setUp?: TwoStepSetUp;
  onSubmit(code: string): Promise<Outcome<Result>>;
  onSuccess(result: Result): void;
  onClose(): void;
}

/** Asks for a one-time code. What follows a right one is up to `onSuccess`. */
export function CodeDialog<Result>(props: Props<Result>) {
  const { title, subtitle, submitLabel, setUp, onSubmit, onSuccess, onClose } = props;
  const { t } = useTranslation(['access', 'session']);
  const form = useRef<HTMLDivElement>(null);

  // `autoFocus` comes too early in a dialog. With something to read first, the focus stays above it.
  useEffect(() => {
    if (!setUp) form.current?.querySelector('input')?.focus();
  }, [setUp]);

  return (
    <Dialog title={title} subtitle={subtitle} onClose={onClose}>
      {setUp && <SetUp {...setUp} />}

      <div ref={form}>
        <Form
          initialValues={{ code: '' }}
          validate={(values) => problemsWith(oneTimeCode, values)}
          onSubmit={({ code }) => onSubmit(code)}
          onSuccess={onSuccess}
        >
          <TextField
            name="code"
            label={t('twoStep.code')}
            hint={t(setUp ? 'twoStep.firstCodeHint' : 'twoStep.codeHint')}
            // A recovery code has letters.
            inputMode={setUp ? 'numeric' : 'text'}
            autoComplete="one-time-code"
          />
          <DialogActions busyLabel={t('session:checking')} onCancel={onClose}>
            {submitLabel}
          </DialogActions>
        </Form>
      </div>
    </Dialog>
  );
}
