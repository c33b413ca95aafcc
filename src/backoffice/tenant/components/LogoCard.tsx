import { useTranslation } from 'react-i18next';

import { useNotify, useTenant, useUploadProgress } from '@/store/hooks';
import { useSubmit } from '@/store/use-operation';
import { Form } from '@/ui/form/Form';
import { ImageField, imageProblems, type ImageValue } from '@/ui/form/ImageField';
import { SubmitButton } from '@/ui/form/SubmitButton';
import { Actions, Card } from '@/ui/layout';
import { LOGO_FORMATS } from '@contract/api/admin/tenant';
import { IMAGE_LIMITS } from '@contract/rules/images';

import { saveLogo } from '../sagas';
import styles from './BrandSettings.module.css';

export function LogoCard() {
  const { t } = useTranslation(['settings', 'common']);
  const tenant = useTenant();
  const notify = useNotify();
  const progress = useUploadProgress();
  const save = useSubmit(saveLogo);

  const initialValues: { logo: ImageValue } = { logo: tenant.logo_url };

  return (
    <Card title={t('brand.logo')}>
      <Form
        initialValues={initialValues}
        validate={({ logo }) => imageProblems('logo', logo)}
        onSubmit={async ({ logo }) =>
          logo instanceof File ? save({ logo }) : { ok: true, value: tenant }
        }
        onSuccess={() => notify(t('common:saved'))}
      >
        {({ dirty }) => (
          <>
            <ImageField
              name="logo"
              label={t('brand.logoFile')}
              hint={t('brand.logoHint', { max: IMAGE_LIMITS.megabytes })}
              chooseLabel={t('brand.chooseLogo')}
              formats={LOGO_FORMATS}
              progress={progress}
              preview={(address) => address && <img src={address} alt="" className={styles.logo} />}
            />
            {dirty && (
              <Actions>
                <SubmitButton>{t('brand.saveLogo')}</SubmitButton>
              </Actions>
            )}
          </>
        )}
      </Form>
    </Card>
  );
}
