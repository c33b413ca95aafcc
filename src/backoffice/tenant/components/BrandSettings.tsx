import { useFormikContext } from 'formik';
import { useTranslation } from 'react-i18next';

import { useTenant, useUploadProgress } from '@/store/hooks';
import { Badge } from '@/ui/Badge';
import { Button } from '@/ui/Button';
import { ImageField, type ImageValue, useImageAddress } from '@/ui/form/ImageField';
import { TextField } from '@/ui/form/TextField';
import { Card, Columns, Note, Row } from '@/ui/layout';
import { LOGO_FORMATS } from '@contract/api/admin/tenant';
import { IMAGE_LIMITS } from '@contract/rules/images';
import type { Tenant } from '@contract/tenant-settings';
import { brandProperties } from '@contract/theme';

import styles from './BrandSettings.module.css';
import { SettingsForm } from './SettingsForm';

type Values = Pick<Tenant, 'name' | 'title' | 'brand_color'> & { logo: ImageValue };

const toSettings = ({ name, title, brand_color }: Omit<Values, 'logo'>) => ({
  name,
  title,
  brand_color,
});

function ColorFields() {
  const { t } = useTranslation('settings');
  const tenant = useTenant();
  const { values, setFieldValue } = useFormikContext<Values>();
  const logo = useImageAddress(values.logo) ?? tenant.logo_url;
  const color = /^#[0-9a-f]{6}$/i.test(values.brand_color)
    ? values.brand_color
    : tenant.brand_color;

  return (
    <>
      <div className={styles.color}>
        <input
          type="color"
          aria-label={t('brand.pick')}
          value={color}
          onChange={(event) => setFieldValue('brand_color', event.target.value)}
        />
        <TextField name="brand_color" label={t('brand.color')} hint={t('brand.colorHint')} />
      </div>

      <Note>{t('brand.preview')}</Note>

      {/* The same custom properties as the page's, so that this is the real design system. */}
      <div inert className={styles.preview} style={brandProperties(color)}>
        <Row>
          <img src={logo} alt="" />
          <strong>{values.name}</strong>
        </Row>
        <p className={styles.banner}>{values.title}</p>
        <Row>
          <Button>{t('brand.mainAction')}</Button>
          <Button variant="soft">{t('brand.otherAction')}</Button>
          <Badge tone="brand">{t('brand.label')}</Badge>
        </Row>
      </div>
    </>
  );
}

export function BrandSettings() {
  const { t } = useTranslation('settings');
  const tenant = useTenant();
  const progress = useUploadProgress();

  return (
    <SettingsForm<Values>
      tenant={tenant}
      toValues={(saved) => ({ ...toSettings(saved), logo: tenant.logo_url })}
      toSettings={toSettings}
      logoOf={({ logo }) => logo}
    >
      <Card>
        <Columns>
          <TextField name="name" label={t('brand.name')} />
          <TextField name="title" label={t('brand.tabTitle')} />
        </Columns>
        <ImageField
          name="logo"
          label={t('brand.logo')}
          hint={t('brand.logoHint', { max: IMAGE_LIMITS.megabytes })}
          chooseLabel={t('brand.chooseLogo')}
          formats={LOGO_FORMATS}
          progress={progress}
          preview={(address) => address && <img src={address} alt="" className={styles.logo} />}
        />
        <ColorFields />
      </Card>
    </SettingsForm>
  );
}
