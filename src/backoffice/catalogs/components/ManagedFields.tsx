import { useTranslation } from 'react-i18next';

import { loadProfile } from '@/features/profile/model';
import { useNotify, useTenant } from '@/store/hooks';
import { useFirstFresh, useRead, useSubmit } from '@/store/use-operation';
import { Form } from '@/ui/form/Form';
import { SubmitButton } from '@/ui/form/SubmitButton';
import { TextField } from '@/ui/form/TextField';
import { problemsWith } from '@/ui/form/validation';
import { Actions, Card, Columns, Note } from '@/ui/layout';
import { Loadable, Skeleton } from '@/ui/States';
import { managedFields } from '@contract/api/profile';
import { labelledFields, MANAGED_FIELDS } from '@contract/rules/profile';

import { saveManagedFields } from '../operations';

/** The optional fields that a person can only read. It is nothing until the tenant names one. */
export function ManagedFields({ personId }: { personId: number }) {
  const { t } = useTranslation(['catalogs', 'common']);
  const notify = useNotify();
  const fields = labelledFields(useTenant().optional_field_labels, MANAGED_FIELDS);
  const read = useFirstFresh(useRead(loadProfile, { id: personId }));
  const save = useSubmit(saveManagedFields);

  if (fields.length === 0) return null;

  return (
    <Card title={t('managed.title')}>
      <Note>{t('managed.lead')}</Note>

      <Loadable read={read} skeleton={<Skeleton height="8.5rem" />}>
        {({ data: { volunteeringOptionalFields: stored } }) => (
          <Form
            key={personId}
            initialValues={Object.fromEntries(fields.map(({ name }) => [name, stored[name]]))}
            validate={(values) => problemsWith(managedFields, values)}
            onSubmit={(values) => save({ ...values, id: personId })}
            onSuccess={() => notify(t('common:saved'))}
          >
            <Columns>
              {fields.map((field) => (
                <TextField key={field.name} {...field} />
              ))}
            </Columns>
            <Actions>
              <SubmitButton variant="soft">{t('common:save')}</SubmitButton>
            </Actions>
          </Form>
        )}
      </Loadable>
    </Card>
  );
}
