import { nanoid } from '@reduxjs/toolkit';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { useNotify } from '@/store/hooks';
import { useSubmit } from '@/store/use-operation';
import { Alert } from '@/ui/Alert';
import { typedAmount } from '@/ui/form/amount';
import { FormDialog } from '@/ui/form/FormDialog';
import { ListField } from '@/ui/form/ListField';
import { TextAreaField, TextField } from '@/ui/form/TextField';
import { problemsWith } from '@/ui/form/validation';
import { Columns } from '@/ui/layout';
import type { Activity } from '@contract/api/activities';
import { closeOut } from '@contract/api/admin/results';
import type { Results } from '@contract/api/results';
import { CURRENT_STATUSES } from '@contract/rules/activities';
import { RESULT_LIMITS } from '@contract/rules/outcomes';

import { saveResults } from '../operations';

interface Props {
  activity: Activity;
  results: Results | null | undefined;
  onClose(): void;
}

const toValues = (results: Props['results']) => ({
  beneficiaries: String(results?.beneficiaries ?? ''),
  summary: results?.summary ?? '',
  outputs: (results?.outputs ?? []).map(({ amount, unit }) => ({
    key: nanoid(),
    amount: String(amount),
    unit,
  })),
});

const toCloseOut = ({ beneficiaries, summary, outputs }: ReturnType<typeof toValues>) => ({
  beneficiaries: typedAmount(beneficiaries),
  summary,
  outputs: outputs.map(({ amount, unit }) => ({ amount: typedAmount(amount) ?? NaN, unit })),
});

export function ResultsDialog({ activity, results, onClose }: Props) {
  const { t } = useTranslation(['results', 'common']);
  const notify = useNotify();
  const save = useSubmit(saveResults);
  const [initialValues] = useState(() => toValues(results));

  return (
    <FormDialog
      title={t(results ? 'edit' : 'closeOut')}
      subtitle={activity.title}
      submitLabel={t('common:save')}
      initialValues={initialValues}
      validate={(values) => problemsWith(closeOut, toCloseOut(values))}
      onSubmit={(values) => save({ id: activity.id, ...toCloseOut(values) })}
      onSuccess={() => notify(t('common:saved'))}
      onClose={onClose}
    >
      {CURRENT_STATUSES.includes(activity.status) && (
        <Alert tone="info">{t('form.finishes')}</Alert>
      )}

      <TextField
        name="beneficiaries"
        label={t('form.beneficiaries')}
        hint={t('form.amountHint')}
        inputMode="numeric"
      />

      <ListField
        name="outputs"
        max={RESULT_LIMITS.outputs}
        addLabel={t('form.addOutput')}
        titleOf={(number) => t('form.output', { number })}
        blank={() => ({ key: nanoid(), amount: '', unit: '' })}
      >
        {(path) => (
          <Columns>
            <TextField
              name={`${path}.amount`}
              label={t('form.amount')}
              hint={t('form.amountHint')}
              inputMode="decimal"
            />
            <TextField name={`${path}.unit`} label={t('form.unit')} hint={t('form.unitHint')} />
          </Columns>
        )}
      </ListField>

      <TextAreaField name="summary" label={t('form.summary')} limit={RESULT_LIMITS.summary} />
    </FormDialog>
  );
}
