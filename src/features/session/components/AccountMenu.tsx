import { LogOut, ShieldCheck, UserRound } from 'lucide-react';
import { useTranslation } from 'react-i18next';

import { useAppSelector, useModals, useViewer } from '@/store/hooks';
import { Avatar } from '@/ui/Badge';
import { Button } from '@/ui/Button';
import { Note } from '@/ui/layout';
import { Menu } from '@/ui/Menu';
import { fullName } from '@contract/text';

import { useSignOut } from '../use-sign-out';

export function AccountMenu() {
  const { t } = useTranslation();
  const signOut = useSignOut();
  const unsent = useAppSelector((state) => state.device.unsent);
  const user = useViewer();
  const { openModal } = useModals();

  if (!user) {
    return (
      <Button size="sm" onClick={() => openModal({ name: 'auth', props: { step: 'login' } })}>
        {t('account.signIn')}
      </Button>
    );
  }

  const leave = () => (unsent > 0 ? openModal({ name: 'signOut', props: { unsent } }) : signOut());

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
      trigger={<Avatar person={{ ...user, image: user.talent.thumbnail }} />}
      header={header}
      items={[
        { label: t('account.profile'), icon: UserRound, to: '/profile' },
        { label: t('account.myData'), icon: ShieldCheck, to: '/my-data' },
        { label: t('account.signOut'), icon: LogOut, onSelect: leave },
      ]}
    />
  );
}
