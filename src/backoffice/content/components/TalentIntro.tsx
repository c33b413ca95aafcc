import { useTranslation } from 'react-i18next';

import { SettingNotice } from '@/backoffice/setup/ui';
import { useFlag, useNotify } from '@/store/hooks';
import { useFirstFresh, useRead, useSubmit } from '@/store/use-operation';
import { Form } from '@/ui/form/Form';
import { SubmitButton } from '@/ui/form/SubmitButton';
import { TextAreaField } from '@/ui/form/TextField';
import { problemsWith } from '@/ui/form/validation';
import { Actions, Card } from '@/ui/layout';
import { Loadable, Skeleton } from '@/ui/States';
import { adminTalentsApi } from '@contract/api/admin/talents';
import { TALENT_LIMITS } from '@contract/rules/talents';

import { loadTalentIntro, saveTalentIntro } from '../operations';

export function TalentIntro() {
  const { t } = useTranslation(['content', 'common']);
  const notify = useNotify();
  const read = useFirstFresh(useRead(loadTalentIntro, {}));
  const save = useSubmit(saveTalentIntro);
  const showsBanners = useFlag('talents_banner');

  return (
    <Card>
      {showsBanners && <SettingNotice tab="flags">{t('talents.banners')}</SettingNotice>}

      <Loadable read={read} skeleton={<Skeleton height="14rem" />}>
        {({ data }) => (
          <Form
            initialValues={data}
            validate={(values) => problemsWith(adminTalentsApi.saveIntro.input, values)}
            onSubmit={save}
            onSuccess={() => notify(t('common:saved'))}
          >
            <TextAreaField
              name="intro"
              label={t('talents.intro')}
              hint={t('talents.hint')}
              rows={4}
              limit={TALENT_LIMITS.intro}
            />
            <Actions>
              <SubmitButton>{t('common:save')}</SubmitButton>
            </Actions>
          </Form>
        )}
      </Loadable>
    </Card>
  );
}
