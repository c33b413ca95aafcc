import { useTranslation } from 'react-i18next';

import { useNotify } from '@/store/hooks';
import { useSubmit } from '@/store/use-operation';
import { typedAmount } from '@/ui/form/amount';
import { FormDialog } from '@/ui/form/FormDialog';
import { TextField } from '@/ui/form/TextField';
import { problemsWith } from '@/ui/form/validation';
import { type Rate, rateDraft } from '@contract/api/admin/reports';

import { saveRate } from '../operations';

export function RateDialog({ rate, onClose }: { rate: Rate; onClose(): void }) {
  const { t } = useTranslation(['reports', 'common']);
  const notify = useNotify();
  const save = useSubmit(saveRate);

  const initialValues = { hourly_rate: String(rate.hourly_rate ?? ''), currency: rate.currency };

  const rateOf = ({ hourly_rate: typed, currency }: typeof initialValues) => ({
    hourly_rate: typedAmount(typed),
    currency,
  });

  return (
    <FormDialog
      title={t('rate.title')}
      submitLabel={t('common:save')}
      initialValues={initialValues}
      validate={(values) => problemsWith(rateDraft, rateOf(values))}
      onSubmit={(values) => save(rateOf(values))}
      onSuccess={() => notify(t('common:saved'))}
      onClose={onClose}
    >
      <TextField
        name="hourly_rate"
        inputMode="decimal"
        label={t('rate.amount')}
        hint={t('rate.amountHint')}
      />
      <TextField
        isRequired
        name="currency"
        label={t('rate.currency')}
        hint={t('rate.currencyHint')}
      />
    </FormDialog>
  );
}
