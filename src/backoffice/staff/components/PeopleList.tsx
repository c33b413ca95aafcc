import { Network, Send, UserPlus } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';

import { type BulkAction, ManagedList } from '@/backoffice/lists/ui';
import { useCommand } from '@/store/use-command';
import { useSubmit } from '@/store/use-operation';
import { Button } from '@/ui/Button';
import { NoMatches } from '@/ui/ListStates';
import { ACCOUNT_STATES, adminStaffApi, type PersonRow } from '@contract/api/admin/staff';
import { fullName } from '@contract/text';

import { assignArticulator, invitePeople, listPeople } from '../operations';
import { usePersonColumns } from './person-columns';
import { PersonDialog } from './PersonDialog';
import { PickPersonDialog } from './PickPersonDialog';

export function AddPersonButton() {
  const { t } = useTranslation('staff');
  const navigate = useNavigate();
  const [isOpen, setOpen] = useState(false);

  return (
    <>
      <Button icon={UserPlus} onClick={() => setOpen(true)}>
        {t('add')}
      </Button>
      {isOpen && (
        <PersonDialog
          onSaved={({ id }) => navigate(`/admin/people/${id}`)}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

export function PeopleList() {
  const { t } = useTranslation(['staff', 'backoffice']);
  const invite = useCommand(invitePeople, ({ data }) => t('invited', { count: data.changed }));
  const assign = useSubmit(assignArticulator);
  const [assigning, setAssigning] = useState<number[]>();

  const actions: BulkAction<PersonRow>[] = [
    {
      label: t('invite'),
      icon: Send,
      suits: ({ state }) => state === 'listed',
      run: (rows) => void invite({ ids: rows.map(({ id }) => id) }),
    },
    {
      label: t('dependents.assign'),
      icon: Network,
      suits: ({ state }) => state !== 'inactive',
      run: (rows) => setAssigning(rows.map(({ id }) => id)),
    },
  ];

  const states = ACCOUNT_STATES.map((value) => ({ value, label: t(`states.${value}`) }));

  return (
    <>
      <ManagedList
        label={t('backoffice:nav.people')}
        operation={listPeople}
        shape={adminStaffApi.list.input}
        defaults={{ sort: 'name' }}
        searchLabel={t('search')}
        filter={{
          field: 'filter[state]',
          label: t('account'),
          options: [{ value: '', label: t('backoffice:list.all') }, ...states],
        }}
        columns={usePersonColumns()}
        bulk={{ actions, nameOf: fullName }}
        empty={<NoMatches />}
      />

      {assigning && (
        <PickPersonDialog
          title={t('dependents.assign')}
          roles={['user-articulator']}
          onPick={(id) => assign({ ids: assigning, articulator_id: id })}
          onClose={() => setAssigning(undefined)}
        />
      )}
    </>
  );
}
