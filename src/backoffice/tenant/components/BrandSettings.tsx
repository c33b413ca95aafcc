import { useFormikContext } from 'formik';
import { useTranslation } from 'react-i18next';

import { useTenant } from '@/store/hooks';
import { Badge } from '@/ui/Badge';
import { Button } from '@/ui/Button';
import { TextField } from '@/ui/form/TextField';
import { Card, Columns, Note, Row } from '@/ui/layout';
import type { Tenant } from '@contract/tenant-settings';
import { brandProperties } from '@contract/theme';

import styles from './BrandSettings.module.css';
import { LogoCard } from './LogoCard';
import { SettingsForm } from './SettingsForm';

const toValues = ({ name, title, brand_color }: Tenant) => ({ name, title, brand_color });

type Values = ReturnType<typeof toValues>;

function ColorFields() {
  const { t } = useTranslation('settings');
  const tenant = useTenant();
  const { values, setFieldValue } = useFormikContext<Values>();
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
          <img src={tenant.logo_url} alt="" />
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

  return (
    <>
      <SettingsForm tenant={useTenant()} toValues={toValues} toSettings={(values) => values}>
        <Card title={t('brand.title')}>
          <Columns>
            <TextField name="name" label={t('brand.name')} />
            <TextField name="title" label={t('brand.tabTitle')} />
          </Columns>
          <ColorFields />
        </Card>
      </SettingsForm>

      <LogoCard />
    </>
  );
}
