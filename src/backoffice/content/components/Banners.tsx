import { useTranslation } from 'react-i18next';

import { SettingNotice } from '@/backoffice/setup/ui';
import { listBanners } from '@/features/discovery/model';
import { useFlag, useTenant, useUploadProgress } from '@/store/hooks';
import { useRead, useSubmit } from '@/store/use-operation';
import { Alert } from '@/ui/Alert';
import { FormDialog } from '@/ui/form/FormDialog';
import { ImageField, imageProblems, type ImageValue } from '@/ui/form/ImageField';
import { TextField } from '@/ui/form/TextField';
import { problemsWith } from '@/ui/form/validation';
import { Note, Row, Stack } from '@/ui/layout';
import { bannerDraft } from '@contract/api/admin/content';
import type { Banner } from '@contract/api/discovery';
import { problem } from '@contract/problems';
import { BANNER_FORMATS, BANNER_SIZE } from '@contract/rules/discovery';
import { IMAGE_LIMITS } from '@contract/rules/images';

import { createBanner, updateBanner } from '../operations';
import styles from './content.module.css';
import { ContentList, type EditorProps } from './ContentList';

interface Values {
  title: string;
  redirect: string;
  image: ImageValue;
}

const pictureAt = (address: string | null) =>
  address ? (
    <img src={address} alt="" className={styles.banner} />
  ) : (
    <div className={styles.banner} />
  );

function PictureField() {
  const { t } = useTranslation('content');
  const progress = useUploadProgress();

  return (
    <ImageField
      isRequired
      name="image"
      label={t('banners.image')}
      hint={t('banners.imageHint', { ...BANNER_SIZE, megabytes: IMAGE_LIMITS.megabytes })}
      chooseLabel={t('banners.choose')}
      formats={BANNER_FORMATS}
      progress={progress}
      preview={pictureAt}
    />
  );
}

function BannerEditor({ item, dialog }: EditorProps<Banner>) {
  const { t } = useTranslation('content');
  const create = useSubmit(createBanner);
  const update = useSubmit(updateBanner);

  const initialValues: Values = {
    title: item?.title ?? '',
    redirect: item?.redirect ?? '',
    image: item?.url ?? null,
  };

  const validate = ({ image, ...draft }: Values) => ({
    ...(image ? imageProblems('image', image) : { image: problem('required') }),
    ...problemsWith(bannerDraft, draft),
  });

  function save({ image, ...draft }: Values) {
    const file = image instanceof File ? image : undefined;

    return item
      ? update({ ...draft, id: item.id, image: file })
      : create({ ...draft, image: file ?? new Blob() });
  }

  return (
    <FormDialog {...dialog} initialValues={initialValues} validate={validate} onSubmit={save}>
      <PictureField />
      <TextField isRequired name="title" label={t('fields.title')} hint={t('banners.titleHint')} />
      <TextField
        name="redirect"
        inputMode="url"
        label={t('banners.link')}
        hint={t('banners.linkHint')}
      />
    </FormDialog>
  );
}

export function BannerList() {
  const { t } = useTranslation('content');
  const read = useRead(listBanners, {});
  const areShown = useTenant().home_hero.startsWith('banner');
  const headTalents = useFlag('talents_banner');

  return (
    <Stack>
      {!areShown && <SettingNotice tab="rules">{t('banners.hidden')}</SettingNotice>}
      {headTalents && <Alert tone="info">{t('talents.alsoThere')}</Alert>}

      <ContentList kind="banners" read={{ ...read, data: read.data?.data }} Editor={BannerEditor}>
        {({ url, title, redirect }) => (
          <Row gap="md">
            {pictureAt(url)}
            <Stack gap="xs" className={styles.summary}>
              <strong>{title}</strong>
              <Note>
                <span className={styles.link}>{redirect || t('banners.noLink')}</span>
              </Note>
            </Stack>
          </Row>
        )}
      </ContentList>
    </Stack>
  );
}
