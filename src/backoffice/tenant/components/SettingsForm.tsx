import type { FormikValues } from 'formik';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

import { useNotify } from '@/store/hooks';
import { useSubmit } from '@/store/use-operation';
import { changesBetween } from '@/ui/form/changes';
import { Form } from '@/ui/form/Form';
import { imageProblems, type ImageValue } from '@/ui/form/ImageField';
import { SubmitButton } from '@/ui/form/SubmitButton';
import { problemsWith } from '@/ui/form/validation';
import { Actions } from '@/ui/layout';
import { editableSettings } from '@contract/api/admin/tenant';
import type { Tenant, TenantSettings } from '@contract/tenant-settings';

import { saveSettings } from '../sagas';

interface Props<Values> {
  tenant: Tenant;
  toValues(tenant: Tenant): Values;
  toSettings(values: Values): Partial<TenantSettings>;
  /** For the form that has a field `logo`. */
  logoOf?(values: Values): ImageValue;
  children: ReactNode;
}

/** A form over some of the settings, which saves those that it changed. */
export function SettingsForm<Values extends FormikValues>({
  tenant,
  toValues,
  toSettings,
  logoOf = () => null,
  children,
}: Props<Values>) {
  const { t } = useTranslation();
  const notify = useNotify();
  const submit = useSubmit(saveSettings);

  function save(values: Values) {
    const changes = changesBetween(toSettings(toValues(tenant)), toSettings(values));
    const logo = logoOf(values);

    return submit({ ...changes, ...(logo instanceof File && { logo }) });
  }

  return (
    <Form
      guardsChanges
      initialValues={toValues(tenant)}
      validate={(values) => ({
        ...problemsWith(editableSettings, { ...tenant, ...toSettings(values) }),
        ...imageProblems('logo', logoOf(values)),
      })}
      onSubmit={save}
      onSuccess={() => notify(t('saved'))}
    >
      {children}
      <Actions>
        <SubmitButton>{t('save')}</SubmitButton>
      </Actions>
    </Form>
  );
}
