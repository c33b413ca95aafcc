import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { useNotify } from '@/store/hooks';
import { useSubmit } from '@/store/use-operation';
import { Dialog } from '@/ui/Dialog';
import { Form } from '@/ui/form/Form';
import { DialogActions } from '@/ui/form/SubmitButton';
import { PasswordField } from '@/ui/form/TextField';
import type { TwoStepSetUp } from '@contract/api/twostep';

import { confirmTwoStep, renewCodes, startTwoStep, turnOffTwoStep } from '../operations';
import { CodeDialog } from './CodeDialog';
import { RecoveryCodesDialog } from './RecoveryCodesDialog';

interface Props {
  onClose(): void;
}

/** The password, then the app, then the recovery codes. */
export function TurnOnDialog({ onClose }: Props) {
  const { t } = useTranslation(['access', 'session']);
  const start = useSubmit(startTwoStep);
  const confirm = useSubmit(confirmTwoStep);
  const [setUp, setSetUp] = useState<TwoStepSetUp>();
  const [codes, setCodes] = useState<string[]>();

  if (codes) return <RecoveryCodesDialog codes={codes} onDone={onClose} />;

  if (setUp) {
    return (
      <CodeDialog
        title={t('twoStep.title')}
        submitLabel={t('twoStep.turnOn')}
        setUp={setUp}
        onSubmit={(code) => confirm({ code })}
        onSuccess={({ data }) => setCodes(data.recovery_codes)}
        onClose={onClose}
      />
    );
  }

  return (
    <Dialog title={t('twoStep.title')} onClose={onClose}>
      <Form
        initialValues={{ password: '' }}
        onSubmit={start}
        onSuccess={({ data }) => setSetUp(data)}
      >
        <PasswordField
          name="password"
          label={t('session:password')}
          hint={t('twoStep.passwordHint')}
          autoComplete="current-password"
        />
        <DialogActions busyLabel={t('session:checking')} onCancel={onClose}>
          {t('session:continue')}
        </DialogActions>
      </Form>
    </Dialog>
  );
}

export function RenewCodesDialog({ onClose }: Props) {
  const { t } = useTranslation(['access', 'session']);
  const renew = useSubmit(renewCodes);
  const [codes, setCodes] = useState<string[]>();

  if (codes) return <RecoveryCodesDialog codes={codes} onDone={onClose} />;

  return (
    <CodeDialog
      title={t('recovery.renew')}
      subtitle={t('recovery.renewText')}
      submitLabel={t('session:continue')}
      onSubmit={(code) => renew({ code })}
      onSuccess={({ data }) => setCodes(data.recovery_codes)}
      onClose={onClose}
    />
  );
}

export function TurnOffDialog({ onClose }: Props) {
  const { t } = useTranslation('access');
  const notify = useNotify();
  const turnOff = useSubmit(turnOffTwoStep);

  return (
    <CodeDialog
      title={t('twoStep.title')}
      subtitle={t('twoStep.turnOffText')}
      submitLabel={t('twoStep.turnOff')}
      onSubmit={(code) => turnOff({ code })}
      onSuccess={() => {
        onClose();
        notify(t('twoStep.turnedOff'));
      }}
      onClose={onClose}
    />
  );
}
