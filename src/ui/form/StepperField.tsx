import { Minus, Plus } from 'lucide-react';
import { useTranslation } from 'react-i18next';

import { IconButton } from '../Button';
import { classes } from '../classes';
import styles from './controls.module.css';
import { FieldFrame, type FieldProps, useFormField } from './Field';

/** A whole number from 0 to `max`, typed or stepped. Its value is the digits, and may be empty. */
export function StepperField({ max, ...field }: FieldProps & { max: number }) {
  const { t } = useTranslation();
  const { value, setValue, frame, control } = useFormField<string>(field, '');

  const step = (by: number) => setValue(String(Math.min(Math.max(Number(value) + by, 0), max)));

  return (
    <FieldFrame {...frame}>
      <div className={styles.joined}>
        <IconButton
          variant="outline"
          icon={Minus}
          label={t('form.less')}
          onClick={() => step(-1)}
        />
        <input
          {...control}
          inputMode="numeric"
          autoComplete="off"
          value={value}
          className={classes(styles.control, styles.stepped)}
          onFocus={(event) => event.target.select()}
          onChange={({ target }) => /^\d*$/.test(target.value) && setValue(target.value)}
        />
        <IconButton variant="outline" icon={Plus} label={t('form.more')} onClick={() => step(1)} />
      </div>
    </FieldFrame>
  );
}
