import { Plus, X } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { ManagedList } from '@/backoffice/lists/ui';
import { useCommand } from '@/store/use-command';
import { useSubmit } from '@/store/use-operation';
import { Button, IconButton } from '@/ui/Button';
import { type Column, RowActions } from '@/ui/DataTable';
import { Note } from '@/ui/layout';
import { Section } from '@/ui/Section';
import { adminStaffApi, type PersonRecord, type PersonRow } from '@contract/api/admin/staff';

import { assignArticulator, listPeople } from '../operations';
import { usePersonColumns } from './person-columns';
import { PickPersonDialog } from './PickPersonDialog';

export function Dependents({ person }: { person: PersonRecord }) {
  const { t } = useTranslation(['staff', 'common']);
  const assign = useSubmit(assignArticulator);
  const release = useCommand(assignArticulator, () => t('common:saved'));
  const [isAdding, setAdding] = useState(false);

  const columns: Column<PersonRow>[] = [
    ...usePersonColumns(),
    {
      header: t('common:table.actions'),
      kind: 'actions',
      cell: ({ id }) => (
        <RowActions>
          <IconButton
            icon={X}
            size="sm"
            label={t('common:form.remove')}
            onClick={() => release({ ids: [id], articulator_id: null })}
          />
        </RowActions>
      ),
    },
  ];

  const isArticulator = person.role === 'user-articulator' && person.state !== 'inactive';
  if (!isArticulator && person.dependents === 0) return null;

  const add = isArticulator && (
    <Button variant="outline" icon={Plus} onClick={() => setAdding(true)}>
      {t('dependents.add')}
    </Button>
  );

  return (
    <Section title={t('dependents.title')} action={add}>
      <ManagedList
        label={t('dependents.title')}
        operation={listPeople}
        shape={adminStaffApi.list.input}
        defaults={{ sort: 'name', 'filter[articulator_id]': person.id }}
        searchLabel={t('search')}
        columns={columns}
        empty={<Note>{t('dependents.none')}</Note>}
      />

      {isAdding && (
        <PickPersonDialog
          title={t('dependents.add')}
          exceptId={person.id}
          onPick={(id) => assign({ ids: [id], articulator_id: person.id })}
          onClose={() => setAdding(false)}
        />
      )}
    </Section>
  );
}
