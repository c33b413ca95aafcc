import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { useNotify } from '@/store/hooks';
import { useFirstFresh, useRead, useSubmit } from '@/store/use-operation';
import { Button } from '@/ui/Button';
import { CheckboxField, SelectField } from '@/ui/form/ChoiceField';
import { Form } from '@/ui/form/Form';
import { ConfirmDialog } from '@/ui/form/FormDialog';
import { ReadOnlyField } from '@/ui/form/ReadOnlyField';
import { SubmitButton } from '@/ui/form/SubmitButton';
import { PasswordField, TextField } from '@/ui/form/TextField';
import { problemsWith } from '@/ui/form/validation';
import { Actions, Card, Columns, Note } from '@/ui/layout';
import { EmptyState, Loadable, Skeleton } from '@/ui/States';
import { adminSsoApi, type SsoSettings as Settings } from '@contract/api/admin/sso';

import { removeSso, saveSso, showSsoSettings } from '../operations';

const NO_CONNECTION = {
  label: '',
  issuer: '',
  client_id: '',
  hosted_domain: '',
  is_only_way: false,
};

function ConnectionForm({ issuers, redirect_uri, connection }: Settings) {
  const { t } = useTranslation(['access', 'common']);
  const notify = useNotify();
  const save = useSubmit(saveSso);
  const remove = useSubmit(removeSso);
  const [isRemoving, setRemoving] = useState(false);

  return (
    <Card title={t('sso.title')}>
      <Note>{t('sso.lead')}</Note>

      <Form
        // Saving the first time, or removing, starts it afresh and takes the secret off the screen.
        key={JSON.stringify(connection)}
        initialValues={{ ...NO_CONNECTION, ...connection, client_secret: '' }}
        validate={(values) => problemsWith(adminSsoApi.save.input, values)}
        onSubmit={save}
        onSuccess={() => notify(t('common:saved'))}
      >
        <ReadOnlyField
          label={t('sso.redirect')}
          hint={t('sso.redirectHint')}
          value={redirect_uri}
        />
        <SelectField
          name="issuer"
          label={t('sso.issuer')}
          blank={t('sso.chooseIssuer')}
          options={issuers.map((value) => ({ value, label: value }))}
        />
        <Columns>
          <TextField
            name="client_id"
            label={t('sso.clientId')}
            hint={t('sso.clientIdHint')}
            autoComplete="off"
          />
          <PasswordField
            name="client_secret"
            label={t('sso.secret')}
            hint={t(connection ? 'sso.secretKept' : 'sso.secretHint')}
            autoComplete="new-password"
          />
        </Columns>
        <TextField name="label" label={t('sso.label')} hint={t('sso.labelHint')} />
        <TextField name="hosted_domain" label={t('sso.domain')} hint={t('sso.domainHint')} />
        <CheckboxField name="is_only_way" label={t('sso.onlyWay')} hint={t('sso.onlyWayHint')} />

        <Actions>
          {connection && (
            <Button variant="outline" onClick={() => setRemoving(true)}>
              {t('sso.remove')}
            </Button>
          )}
          <SubmitButton>{t('common:save')}</SubmitButton>
        </Actions>
      </Form>

      {isRemoving && (
        <ConfirmDialog
          title={t('sso.remove')}
          text={t('sso.removeText')}
          submitLabel={t('sso.remove')}
          onSubmit={() => remove({})}
          onSuccess={() => notify(t('common:saved'))}
          onClose={() => setRemoving(false)}
        />
      )}
    </Card>
  );
}

export function SsoSettings() {
  const { t } = useTranslation('access');
  const read = useFirstFresh(useRead(showSsoSettings, {}));

  return (
    <Loadable read={read} skeleton={<Skeleton height="40rem" />}>
      {({ data }) =>
        data.issuers.length > 0 || data.connection ? (
          <ConnectionForm {...data} />
        ) : (
          <EmptyState title={t('sso.noIssuers')} text={t('sso.noIssuersText')} />
        )
      }
    </Loadable>
  );
}
