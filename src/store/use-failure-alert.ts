import { useTranslation } from 'react-i18next';

import { failureText } from '@/ui/format';
import type { Failure } from '@contract/failure';

import { useModals } from './hooks';

/** Tells of a failure that has no form to show it in. */
export function useFailureAlert(): (failure: Failure) => void {
  const { t } = useTranslation();
  const { openModal } = useModals();

  return (failure) =>
    openModal({ name: 'alert', props: { title: t('notDone'), text: failureText(failure) } });
}
