import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { ChoiceList } from '@/backoffice/lists/ui';
import { useNotify } from '@/store/hooks';
import { useRead } from '@/store/use-operation';
import { RadioField } from '@/ui/form/ChoiceField';
import { FormDialog } from '@/ui/form/FormDialog';
import { Note, Row } from '@/ui/layout';
import { SearchBox } from '@/ui/SearchBox';
import { Loadable, Skeleton } from '@/ui/States';
import type { Outcome } from '@contract/failure';
import type { Role } from '@contract/permissions';
import { problem } from '@contract/problems';
import { fullName } from '@contract/text';

import { listPeople } from '../operations';

interface Props {
  title: string;
  /** Whom to offer. Absent is everyone. */
  roles?: Role[];
  exceptId?: number;
  onPick(id: number): Promise<Outcome<unknown>>;
  onClose(): void;
}

export function PickPersonDialog({ title, roles, exceptId, onPick, onClose }: Props) {
  const { t } = useTranslation(['staff', 'backoffice', 'common']);
  const notify = useNotify();
  const [search, setSearch] = useState('');
  const read = useRead(listPeople, { 'filter[search]': search, 'filter[role]': roles?.join() });

  const options = (read.data?.data ?? [])
    .filter(({ id, state }) => id !== exceptId && state !== 'inactive')
    .map((person) => ({
      value: String(person.id),
      label: [fullName(person), person.email].filter(Boolean).join(' · '),
    }));

  return (
    <FormDialog
      title={title}
      submitLabel={t('common:save')}
      initialValues={{ person: '' }}
      validate={({ person }) => ({
        ...(!options.some(({ value }) => value === person) && { person: problem('required') }),
      })}
      onSubmit={({ person }) => onPick(Number(person))}
      onSuccess={() => notify(t('common:saved'))}
      onClose={onClose}
    >
      <Row>
        <SearchBox label={t('search')} value={search} onSearch={setSearch} />
      </Row>

      <Loadable read={read} skeleton={<Skeleton height="12rem" />}>
        {({ meta }) =>
          options.length === 0 ? (
            <Note>{t(roles ? 'pick.noneWithRole' : 'common:noMatches.title')}</Note>
          ) : (
            <ChoiceList>
              <RadioField
                name="person"
                label={t('backoffice:list.person')}
                hint={meta.last_page > 1 ? t('backoffice:list.morePeople') : undefined}
                options={options}
              />
            </ChoiceList>
          )
        }
      </Loadable>
    </FormDialog>
  );
}
