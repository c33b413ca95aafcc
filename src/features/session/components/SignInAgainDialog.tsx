import { useTranslation } from 'react-i18next';
import { useDispatch } from 'react-redux';

import { useViewer } from '@/store/hooks';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';

import { signOutRequested } from '../sagas';
import { PasswordStep } from './PasswordStep';

/** Opens over whatever is on screen when a session ends, so that a draft survives it. */
export function SignInAgainDialog() {
  const { t } = useTranslation(['session', 'common']);
  const dispatch = useDispatch();
  const user = useViewer();

  return (
    <Dialog title={t('expired.title')} subtitle={t('expired.text')}>
      <PasswordStep email={user?.email ?? ''}>
        <Button variant="quiet" onClick={() => dispatch(signOutRequested())}>
          {t('common:account.signOut')}
        </Button>
      </PasswordStep>
    </Dialog>
  );
}
