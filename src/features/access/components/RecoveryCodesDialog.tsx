import { useTranslation } from 'react-i18next';

import { SecretDialog } from './SecretDialog';

export function RecoveryCodesDialog({ codes, onDone }: { codes: string[]; onDone(): void }) {
  const { t } = useTranslation('access');

  return (
    <SecretDialog
      title={t('recovery.title')}
      text={t('recovery.text')}
      secret={codes.join('\n')}
      onDone={onDone}
    />
  );
}
