import { Pencil } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { useNotify } from '@/store/hooks';
import { useSubmit } from '@/store/use-operation';
import { Button } from '@/ui/Button';
import { typedAmount } from '@/ui/form/amount';
import { FormDialog } from '@/ui/form/FormDialog';
import { TextField } from '@/ui/form/TextField';
import { problemsWith } from '@/ui/form/validation';
import { useFormat } from '@/ui/format';
import { commitment } from '@contract/api/admin/agreements';
import { isInForce } from '@contract/rules/agreements';

import { commitHours } from '../operations';
import styles from './agreements.module.css';
import { Part, type PartProps } from './parts';

const toCommitment = (values: { committed_hours: string }) => ({
  committed_hours: typedAmount(values.committed_hours) ?? 0,
});

export function Commitment({ volunteering, heading }: PartProps) {
  const { t } = useTranslation(['agreements', 'common']);
  const format = useFormat();
  const notify = useNotify();
  const commit = useSubmit(commitHours);
  const [isEditing, setEditing] = useState(false);

  const { id, name, committed_hours: committed, actual_hours, pending_hours } = volunteering;

  const figures = [
    [t('hours.committed'), committed > 0 ? format.duration(committed) : t('hours.notAgreed')],
    [t('hours.actual'), format.duration(actual_hours)],
    ...(pending_hours > 0 ? [[t('hours.pending'), format.duration(pending_hours)]] : []),
  ];

  const action = volunteering.can_manage && isInForce(volunteering) && (
    <Button variant="quiet" size="sm" icon={Pencil} onClick={() => setEditing(true)}>
      {t('hours.set')}
    </Button>
  );

  return (
    <Part title={t('hours.title')} heading={heading} action={action}>
      <dl className={styles.figures}>
        {figures.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>

      {isEditing && (
        <FormDialog
          title={t('hours.set')}
          subtitle={name}
          submitLabel={t('common:save')}
          initialValues={{ committed_hours: String(committed || '') }}
          validate={(values) => problemsWith(commitment, toCommitment(values))}
          onSubmit={(values) => commit({ id, ...toCommitment(values) })}
          onSuccess={() => notify(t('common:saved'))}
          onClose={() => setEditing(false)}
        >
          <TextField
            name="committed_hours"
            inputMode="decimal"
            autoComplete="off"
            label={t('hours.committed')}
            hint={t('hours.hint')}
          />
        </FormDialog>
      )}
    </Part>
  );
}
