import { useTranslation } from 'react-i18next';

import { useFlag, useUploadProgress, useUser } from '@/store/hooks';
import { Avatar } from '@/ui/Badge';
import { ImageField } from '@/ui/form/ImageField';
import { TextAreaField, TextField } from '@/ui/form/TextField';
import { IMAGE_LIMITS, PHOTO_FORMATS } from '@contract/rules/images';
import { PROFILE_LIMITS } from '@contract/rules/profile';

export function TalentFields() {
  const { t } = useTranslation('profile');
  const user = useUser();
  const progress = useUploadProgress();
  const needsDescription = useFlag('catalogTalents');

  return (
    <>
      <ImageField
        name="image"
        label={t('photo.label')}
        hint={t('photo.hint', { max: IMAGE_LIMITS.megabytes })}
        chooseLabel={t('photo.choose')}
        removeLabel={t('photo.remove')}
        formats={PHOTO_FORMATS}
        progress={progress}
        preview={(image) => <Avatar size="lg" person={{ ...user, image }} />}
      />
      <TextField
        isRequired
        name="title"
        label={t('fields.title')}
        hint={t('titleHint')}
        autoComplete="organization-title"
      />
      <TextAreaField
        isRequired={needsDescription}
        name="short_description"
        label={t('fields.short_description')}
        limit={PROFILE_LIMITS.description}
      />
    </>
  );
}
