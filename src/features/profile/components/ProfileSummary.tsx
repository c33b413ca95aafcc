import { IdCard, Mail, UserRound } from 'lucide-react';
import { useTranslation } from 'react-i18next';

import { useAppSelector, useUser } from '@/store/hooks';
import { Avatar } from '@/ui/Badge';
import { Facts } from '@/ui/Facts';
import { Card, Note, Stack } from '@/ui/layout';
import { fullName } from '@contract/text';

import styles from './ProfileCards.module.css';

/** Who is signed in, with what only an admin can change. */
export function ProfileSummary() {
  const { t } = useTranslation(['profile', 'common']);
  const user = useUser();
  const employeeNumber = useAppSelector((state) => state.session.employeeNumber);

  return (
    <Card className={styles.summary}>
      <div className={styles.who}>
        <Avatar size="lg" person={{ ...user, image: user.talent.image }} />
        <Stack gap="xs">
          <strong className={styles.name}>{fullName(user)}</strong>
          {user.talent.title && <Note>{user.talent.title}</Note>}
        </Stack>
      </div>

      <Facts
        facts={[
          { icon: UserRound, label: t('role'), value: t(`common:roles.${user.role_name}`) },
          user.email !== null && { icon: Mail, label: t('account'), value: user.email },
          employeeNumber !== null && {
            icon: IdCard,
            label: t('employeeNumber'),
            value: employeeNumber,
          },
        ]}
      />
    </Card>
  );
}
