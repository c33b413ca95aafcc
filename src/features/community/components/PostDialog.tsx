import { useFormikContext } from 'formik';
import { useTranslation } from 'react-i18next';

import { useNotify, useUploadProgress } from '@/store/hooks';
import { useSubmit } from '@/store/use-operation';
import { Tag } from '@/ui/Badge';
import { SelectField } from '@/ui/form/ChoiceField';
import { FormDialog } from '@/ui/form/FormDialog';
import { ImageField, imageProblems, type ImageValue } from '@/ui/form/ImageField';
import { RichTextField } from '@/ui/form/RichTextField';
import { TextAreaField, TextField } from '@/ui/form/TextField';
import { problemsWith } from '@/ui/form/validation';
import { Columns } from '@/ui/layout';
import { type Post, type PostDraft, postDraft } from '@contract/api/community';
import { POST_LIMITS, POST_PHOTO_FORMATS } from '@contract/rules/community';
import { IMAGE_LIMITS } from '@contract/rules/images';
import { TAG_COLORS } from '@contract/theme';

import { createPost, updatePost } from '../operations';
import styles from './PostView.module.css';

type Values = Required<PostDraft> & { photo_path: ImageValue };

function TagFields() {
  const { t } = useTranslation(['community', 'content']);
  const { alternative_type: tag, color_alternative_type: color } =
    useFormikContext<Values>().values;

  return (
    <>
      <Columns>
        <TextField name="alternative_type" label={t('form.tag')} />
        <SelectField
          name="color_alternative_type"
          label={t('form.color')}
          options={TAG_COLORS.map((value) => ({ value, label: t(`content:colors.${value}`) }))}
        />
      </Columns>
      {tag.trim() && <Tag color={color}>{tag}</Tag>}
    </>
  );
}

function PhotoField() {
  const { t } = useTranslation('community');
  const progress = useUploadProgress();

  return (
    <ImageField
      name="photo_path"
      label={t('form.photo')}
      hint={t('form.photoHint', { megabytes: IMAGE_LIMITS.megabytes })}
      chooseLabel={t('form.choosePhoto')}
      removeLabel={t('form.removePhoto')}
      formats={POST_PHOTO_FORMATS}
      progress={progress}
      preview={(address) => address && <img src={address} alt="" className={styles.preview} />}
    />
  );
}

/** Without a post, it writes a new one. */
export function PostDialog({ post, onClose }: { post?: Post; onClose(): void }) {
  const { t } = useTranslation(['community', 'common']);
  const notify = useNotify();
  const create = useSubmit(createPost);
  const update = useSubmit(updatePost);

  const initialValues: Values = {
    title: post?.title ?? '',
    short_description: post?.short_description ?? '',
    long_description: post?.long_description ?? '',
    alternative_type: post?.alternative_type ?? '',
    color_alternative_type: post?.color_alternative_type ?? 'brand',
    photo_path: post?.thumbnail ?? null,
  };

  const validate = ({ photo_path, ...draft }: Values) => ({
    ...problemsWith(postDraft, draft),
    ...imageProblems('photo_path', photo_path),
  });

  function save({ photo_path: photo, ...words }: Values) {
    const draft = { ...words, photo_path: photo instanceof File ? photo : undefined };

    return post ? update({ ...draft, id: post.id, remove_photo: !photo }) : create(draft);
  }

  return (
    <FormDialog
      guardsChanges
      title={t(post ? 'form.edit' : 'form.create')}
      submitLabel={t(post ? 'common:save' : 'form.publish')}
      initialValues={initialValues}
      validate={validate}
      onSubmit={save}
      onSuccess={() => notify(t(post ? 'common:saved' : 'form.published'))}
      onClose={onClose}
    >
      <TextField isRequired name="title" label={t('form.title')} />
      <TextAreaField
        name="short_description"
        label={t('form.summary')}
        rows={2}
        limit={POST_LIMITS.summary}
      />
      <RichTextField name="long_description" label={t('form.body')} />
      <TagFields />
      <PhotoField />
    </FormDialog>
  );
}
