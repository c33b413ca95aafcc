import { LogOut, UserRound } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useDispatch } from 'react-redux';
import { useNavigate } from 'react-router-dom';

import { useViewer } from '@/store/hooks';
import { Avatar } from '@/ui/Badge';
import { ButtonLink } from '@/ui/Button';
import { Note } from '@/ui/layout';
import { Menu } from '@/ui/Menu';
import { useSignInPath } from '@/ui/sign-in-path';
import { fullName } from '@contract/text';

import { signOutRequested } from '../sagas';

export function AccountMenu() {
  const { t } = useTranslation();
  const dispatch = useDispatch();
  const navigate = useNavigate();
  const user = useViewer();
  const signInPath = useSignInPath();

  if (!user) {
    return (
      <ButtonLink to={signInPath} size="sm">
        {t('account.signIn')}
      </ButtonLink>
    );
  }

  function signOut() {
    dispatch(signOutRequested());

    // Or the next person to sign in would land on this one's page.
    void navigate('/');
  }

  const header = (
    <>
      <strong>{fullName(user)}</strong>
      <Note>{user.email}</Note>
      <Note>{t(`roles.${user.role_name}`)}</Note>
    </>
  );

  return (
    <Menu
      label={t('account.label')}
      trigger={<Avatar person={user} />}
      header={header}
      items={[
        { label: t('account.profile'), icon: UserRound, to: '/profile' },
        { label: t('account.signOut'), icon: LogOut, onSelect: signOut },
      ]}
    />
  );
}
