import { useTranslation } from 'react-i18next';

import { useUploadProgress } from '@/store/hooks';
import { useSubmit } from '@/store/use-operation';
import { ConfirmDialog, FormDialog } from '@/ui/form/FormDialog';
import { ImageField, imageProblems } from '@/ui/form/ImageField';
import { TextField } from '@/ui/form/TextField';
import { problemsWith } from '@/ui/form/validation';
import { captioned } from '@contract/api/admin/results';
import type { ResultPhoto } from '@contract/api/results';
import { problem } from '@contract/problems';
import { IMAGE_LIMITS, PHOTO_FORMATS } from '@contract/rules/images';
import { RESULT_LIMITS } from '@contract/rules/outcomes';

import { addPhoto, editPhoto, removePhoto } from '../operations';

const NO_PHOTO: { image: File | null; caption: string } = { image: null, caption: '' };

function PhotoField() {
  const { t } = useTranslation('results');
  const progress = useUploadProgress();

  return (
    <ImageField
      name="image"
      label={t('photo.label')}
      hint={t('photo.hint', { megabytes: IMAGE_LIMITS.megabytes, max: RESULT_LIMITS.photos })}
      formats={PHOTO_FORMATS}
      chooseLabel={t('photo.choose')}
      progress={progress}
      preview={(address) => address && <img src={address} alt="" width={120} />}
    />
  );
}

export function AddPhotoDialog({ activityId, onClose }: { activityId: number; onClose(): void }) {
  const { t } = useTranslation(['results', 'common']);
  const add = useSubmit(addPhoto);

  return (
    <FormDialog
      title={t('photo.add')}
      submitLabel={t('common:save')}
      initialValues={NO_PHOTO}
      validate={({ image, caption }) => ({
        ...(image ? imageProblems('image', image) : { image: problem('required') }),
        ...problemsWith(captioned, { caption }),
      })}
      onSubmit={({ image, caption }) =>
        add({ id: activityId, image: image ?? new Blob(), caption })
      }
      onClose={onClose}
    >
      <PhotoField />
      <TextField name="caption" label={t('photo.caption')} />
    </FormDialog>
  );
}

interface PhotoProps {
  photo: ResultPhoto;
  onClose(): void;
}

export function CaptionDialog({ photo: { id, caption }, onClose }: PhotoProps) {
  const { t } = useTranslation(['results', 'common']);
  const edit = useSubmit(editPhoto);

  return (
    <FormDialog
      title={t('photo.edit')}
      submitLabel={t('common:save')}
      initialValues={{ caption }}
      validate={(values) => problemsWith(captioned, values)}
      onSubmit={(values) => edit({ id, ...values })}
      onClose={onClose}
    >
      <TextField name="caption" label={t('photo.caption')} />
    </FormDialog>
  );
}

export function RemovePhotoDialog({ photo: { id, caption }, onClose }: PhotoProps) {
  const { t } = useTranslation(['results', 'common']);
  const remove = useSubmit(removePhoto);

  return (
    <ConfirmDialog
      title={t('photo.remove')}
      text={t('photo.removeText', { caption })}
      submitLabel={t('common:delete')}
      onSubmit={() => remove({ id })}
      onClose={onClose}
    />
  );
}
