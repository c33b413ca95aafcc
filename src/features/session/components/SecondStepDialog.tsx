import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useDispatch } from 'react-redux';

import { CodeDialog, RecoveryCodesDialog } from '@/features/access/ui';
import { useSubmit } from '@/store/use-operation';
import type { twoStepApi } from '@contract/api/twostep';
import type { OutputOf } from '@contract/endpoint';

import { checkCode, finishStep, type OwedStep } from '../sign-in';

type Passed = OutputOf<typeof twoStepApi.pass>;

export default function SecondStepDialog({
  step: { ticket, setUp },
  onClose,
}: {
  step: OwedStep;
  onClose(): void;
}) {
  const { t } = useTranslation(['access', 'session']);
  const dispatch = useDispatch();
  const check = useSubmit(checkCode);
  const [passed, setPassed] = useState<Passed>();

  const finish = ({ data }: Passed) => dispatch(finishStep.requested({ ticket, data }));

  if (passed)
    return <RecoveryCodesDialog codes={passed.recovery_codes} onDone={() => finish(passed)} />;

  return (
    <CodeDialog
      title={t('twoStep.title')}
      subtitle={setUp && t('twoStep.requiredAtSignIn')}
      submitLabel={t('session:signIn')}
      setUp={setUp}
      onSubmit={(code) => check({ ticket, code })}
      onSuccess={(reply) => (reply.recovery_codes.length > 0 ? setPassed(reply) : finish(reply))}
      onClose={onClose}
    />
  );
}
