import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';

import { Avatar, Badge, type Tone } from '@/ui/Badge';
import type { Column } from '@/ui/DataTable';
import { Identity } from '@/ui/Identity';
import type { AccountState, PersonRow } from '@contract/api/admin/staff';
import { fullName } from '@contract/text';

const TONES: Record<AccountState, Tone> = {
  active: 'success',
  listed: 'warning',
  inactive: 'neutral',
};

export function AccountBadge({ state }: { state: AccountState }) {
  const { t } = useTranslation('staff');

  return <Badge tone={TONES[state]}>{t(`states.${state}`)}</Badge>;
}

export function PersonLink({ person }: { person: Pick<PersonRow, 'id' | 'name' | 'surname'> }) {
  return <Link to={`/admin/people/${person.id}`}>{fullName(person)}</Link>;
}

export function usePersonColumns(): Column<PersonRow>[] {
  const { t } = useTranslation(['staff', 'backoffice', 'common']);

  return [
    {
      header: t('backoffice:list.person'),
      sort: 'name',
      kind: 'title',
      cell: (row) => (
        <Identity
          picture={<Avatar person={row} />}
          name={<PersonLink person={row} />}
          detail={row.email}
        />
      ),
    },
    { header: t('area'), kind: 'text', cell: (row) => row.area },
    { header: t('number'), cell: (row) => row.employee_number },
    { header: t('role'), sort: 'role', cell: (row) => t(`common:roles.${row.role}`) },
    { header: t('account'), cell: (row) => <AccountBadge state={row.state} /> },
  ];
}
