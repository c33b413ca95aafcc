import { Download, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { useNotify, useUploadProgress } from '@/store/hooks';
import { useDownload } from '@/store/use-download';
import { useRead, useSubmit } from '@/store/use-operation';
import { Button } from '@/ui/Button';
import { Form } from '@/ui/form/Form';
import { ConfirmDialog } from '@/ui/form/FormDialog';
import { ImageField, imageProblems, type ImageValue } from '@/ui/form/ImageField';
import { SubmitButton } from '@/ui/form/SubmitButton';
import { TextField } from '@/ui/form/TextField';
import { problemsWith } from '@/ui/form/validation';
import { Actions, Card, Columns, Note, Row, Stack } from '@/ui/layout';
import { Loadable, Skeleton } from '@/ui/States';
import {
  type Signatory,
  signatoryFields,
  SIGNATURE_FORMATS,
} from '@contract/api/admin/certificates';
import { IMAGE_LIMITS } from '@contract/rules/images';

import { loadSignatory, previewCertificate, removeSignatory, saveSignatory } from '../operations';
import styles from './SignatorySettings.module.css';

type Values = Omit<Signatory, 'image'> & { image: ImageValue };

const NOBODY: Values = { name: '', position: '', image: null };

function SignatoryForm({ signatory, onRemove }: { signatory: Signatory | null; onRemove(): void }) {
  const { t } = useTranslation(['certificates', 'common']);
  const notify = useNotify();
  const progress = useUploadProgress();
  const save = useSubmit(saveSignatory);

  async function submit({ image, ...fields }: Values) {
    const outcome = await save({
      ...fields,
      ...(image instanceof File ? { image } : { remove_image: image === null }),
    });
    if (outcome.ok) notify(t('common:saved'));

    return outcome;
  }

  return (
    <Form<Values, unknown>
      initialValues={signatory ?? NOBODY}
      validate={({ image, ...fields }) => ({
        ...problemsWith(signatoryFields, fields),
        ...imageProblems('image', image),
      })}
      onSubmit={submit}
    >
      <Note>{t('signatory.lead')}</Note>
      <Columns>
        <TextField isRequired name="name" label={t('signatory.name')} autoComplete="off" />
        <TextField isRequired name="position" label={t('signatory.position')} autoComplete="off" />
      </Columns>
      <ImageField
        name="image"
        label={t('signatory.image')}
        hint={t('signatory.imageHint', { max: IMAGE_LIMITS.megabytes })}
        chooseLabel={t('signatory.choose')}
        removeLabel={t('signatory.removeImage')}
        formats={SIGNATURE_FORMATS}
        progress={progress}
        preview={(address) => address && <img src={address} alt="" className={styles.signature} />}
      />
      <Actions>
        {signatory && (
          <Button variant="quiet" icon={Trash2} onClick={onRemove}>
            {t('signatory.remove')}
          </Button>
        )}
        <SubmitButton>{t('common:save')}</SubmitButton>
      </Actions>
    </Form>
  );
}

export function SignatorySettings() {
  const { t } = useTranslation(['certificates', 'common']);
  const notify = useNotify();
  const read = useRead(loadSignatory, {});
  const remove = useSubmit(removeSignatory);
  const preview = useDownload(previewCertificate);
  const [isRemoving, setRemoving] = useState(false);

  return (
    <Stack gap="lg">
      <Card title={t('signatory.title')}>
        <Loadable read={read} skeleton={<Skeleton height="20rem" />}>
          {({ data }) => (
            <SignatoryForm
              key={JSON.stringify(data)}
              signatory={data}
              onRemove={() => setRemoving(true)}
            />
          )}
        </Loadable>
      </Card>

      <Card title={t('signatory.previewTitle')}>
        <Stack>
          <Note>{t('signatory.previewText')}</Note>
          <Row>
            <Button
              variant="outline"
              icon={Download}
              isBusy={preview.isBusy}
              onClick={() => preview.start({})}
            >
              {t('signatory.preview')}
            </Button>
          </Row>
        </Stack>
      </Card>

      {isRemoving && (
        <ConfirmDialog
          title={t('signatory.remove')}
          text={t('signatory.removeText')}
          submitLabel={t('common:form.remove')}
          onSubmit={() => remove({})}
          onSuccess={() => notify(t('common:saved'))}
          onClose={() => setRemoving(false)}
        />
      )}
    </Stack>
  );
}
