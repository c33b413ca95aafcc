import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';

import { useNotify } from '@/store/hooks';
import { useFirstFresh, useRead, useSubmit } from '@/store/use-operation';
import { CheckboxField } from '@/ui/form/ChoiceField';
import { Form } from '@/ui/form/Form';
import { SubmitButton } from '@/ui/form/SubmitButton';
import { Actions, Card, Note } from '@/ui/layout';
import { Loadable, Skeleton } from '@/ui/States';

import { savePolicy, showPolicy } from '../operations';

export function TwoStepPolicy() {
  const { t } = useTranslation(['access', 'common']);
  const notify = useNotify();
  const save = useSubmit(savePolicy);

  return (
    <Loadable read={useFirstFresh(useRead(showPolicy, {}))} skeleton={<Skeleton height="18rem" />}>
      {({ data: { is_required, ...counts } }) => (
        <Card title={t('twoStep.title')}>
          <Note>
            {t('policy.lead')} <Link to="/profile">{t('policy.own')}</Link>
          </Note>
          <p>{t('policy.count', counts)}</p>

          <Form
            initialValues={{ is_required }}
            onSubmit={save}
            onSuccess={() => notify(t('common:saved'))}
          >
            <CheckboxField name="is_required" label={t('policy.require')} hint={t('policy.hint')} />
            <Actions>
              <SubmitButton>{t('common:save')}</SubmitButton>
            </Actions>
          </Form>
        </Card>
      )}
    </Loadable>
  );
}
