import { useTranslation } from 'react-i18next';
import { useDispatch } from 'react-redux';

import { useAppSelector } from '@/store/hooks';
import { selectSession } from '@/store/selectors';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';

import { signOutRequested } from '../sagas';
import { PasswordStep } from './PasswordStep';
import { SsoButton } from './SsoButton';

/** Opens over whatever is on screen when a session ends, so that a draft survives it. */
export function SignInAgainDialog() {
  const { t } = useTranslation(['session', 'common']);
  const dispatch = useDispatch();
  const { user, employeeNumber } = useAppSelector(selectSession);

  return (
    <Dialog title={t('expired.title')} subtitle={t('expired.text')}>
      <SsoButton />
      <PasswordStep
        identity={user?.email ? { email: user.email } : { employee_number: employeeNumber ?? '' }}
      >
        <Button variant="quiet" onClick={() => dispatch(signOutRequested())}>
          {t('common:account.signOut')}
        </Button>
      </PasswordStep>
    </Dialog>
  );
}
