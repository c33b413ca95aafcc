import { useTranslation } from 'react-i18next';

import { useTenant } from '@/store/hooks';
import { PasswordField } from '@/ui/form/TextField';
import { minPasswordLength } from '@contract/person';

export const NO_PASSWORD = { password: '', password_confirmation: '' };

export function NewPasswordFields() {
  const { t } = useTranslation('accounts');
  const min = minPasswordLength(useTenant());

  return (
    <>
      <PasswordField
        name="password"
        label={t('newPassword')}
        hint={t('passwordHint', { min })}
        autoComplete="new-password"
      />
      <PasswordField
        name="password_confirmation"
        label={t('confirmation')}
        autoComplete="new-password"
      />
    </>
  );
}
