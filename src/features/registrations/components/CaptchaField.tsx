import { ShieldCheck } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { useSubmit } from '@/store/use-operation';
import { FieldNotes, useFormField } from '@/ui/form/Field';
import { problemText } from '@/ui/format';
import { Stack } from '@/ui/layout';

import { solveCaptcha } from '../sagas';
import styles from './CaptchaField.module.css';

/** An ordinary checkbox. Ticking it makes the browser do a moment's work, with no puzzle to look at. */
export function CaptchaField({ name }: { name: string }) {
  const { t } = useTranslation('registrations');
  const solve = useSubmit(solveCaptcha);
  const [state, setState] = useState<'idle' | 'solving' | 'failed'>('idle');

  const { value, setValue, frame, control } = useFormField<string>(
    { name, label: t('captcha.label') },
    '',
  );
  const error = state === 'failed' ? problemText({ code: 'captcha_failed' }) : frame.error;

  async function tick() {
    setState('solving');
    const outcome = await solve(null);

    setState(outcome.ok ? 'idle' : 'failed');
    if (outcome.ok) setValue(outcome.value);
  }

  return (
    <Stack gap="sm">
      <div className={styles.captcha}>
        <label>
          <input
            {...control}
            type="checkbox"
            checked={value !== '' || state === 'solving'}
            onChange={value === '' ? tick : () => setValue('')}
          />
          {frame.label}
        </label>
        <span role="status">
          {state === 'solving' ? t('captcha.solving') : value && t('captcha.solved')}
        </span>
        <ShieldCheck />
      </div>
      <FieldNotes id={frame.id} error={error} />
    </Stack>
  );
}
