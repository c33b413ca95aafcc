import { useTranslation } from 'react-i18next';

import { useToday } from '@/store/hooks';
import { useSubmit } from '@/store/use-operation';
import { FormDialog } from '@/ui/form/FormDialog';
import { TextField } from '@/ui/form/TextField';
import { problemsWith } from '@/ui/form/validation';
import { Columns, Note } from '@/ui/layout';
import { familiesApi, type FamilyMember } from '@contract/api/families';
import { childProblems } from '@contract/rules/families';

import { addChild, editChild } from '../operations';

interface Props {
  /** Absent for a new one. */
  child?: FamilyMember;
  onSaved(id: number): void;
  onClose(): void;
}

export function ChildDialog({ child, onSaved, onClose }: Props) {
  const { t } = useTranslation(['families', 'common']);
  const today = useToday();
  const add = useSubmit(addChild);
  const edit = useSubmit(editChild);

  const initialValues = {
    name: child?.name ?? '',
    surname: child?.surname ?? '',
    birthday: child?.birthday ?? '',
  };

  const form = {
    title: t(child ? 'child.edit' : 'child.add'),
    submitLabel: t('common:save'),
    initialValues,
    onClose,

    validate: (values: typeof initialValues) => ({
      ...childProblems(today, values.birthday),
      ...problemsWith(familiesApi.addChild.input, values),
    }),

    children: (
      <>
        <Note>{t('child.lead')}</Note>
        <Columns>
          <TextField name="name" label={t('child.name')} autoComplete="off" isRequired />
          <TextField name="surname" label={t('child.surname')} autoComplete="off" isRequired />
        </Columns>
        <TextField name="birthday" label={t('child.birthday')} type="date" max={today} isRequired />
      </>
    ),
  };

  return child ? (
    <FormDialog
      {...form}
      onSubmit={(values) => edit({ ...values, id: child.id })}
      onSuccess={() => onSaved(child.id)}
    />
  ) : (
    <FormDialog {...form} onSubmit={add} onSuccess={({ data }) => onSaved(data.id)} />
  );
}
