import { useTranslation } from 'react-i18next';

import { useModals, useUser } from '@/store/hooks';
import type { ModalProps } from '@/store/modals';
import { useSubmit } from '@/store/use-operation';
import { ConfirmDialog } from '@/ui/form/FormDialog';

import { withdrawFromActivity } from '../sagas';

export function WithdrawDialog({ activityId, title }: ModalProps['unapply']) {
  const { t } = useTranslation('applications');
  const user = useUser();
  const { closeModal } = useModals();
  const withdraw = useSubmit(withdrawFromActivity);

  return (
    <ConfirmDialog
      title={t('withdraw.title')}
      subtitle={title}
      text={t('withdraw.text')}
      submitLabel={t('withdraw.confirm')}
      onSubmit={() => withdraw({ user_id: user.id, activity_id: activityId })}
      onClose={closeModal}
    />
  );
}
