import { nanoid } from '@reduxjs/toolkit';
import { useTranslation } from 'react-i18next';

import { useNotify, useUploadProgress } from '@/store/hooks';
import { useSubmit } from '@/store/use-operation';
import { SelectField } from '@/ui/form/ChoiceField';
import { FormDialog } from '@/ui/form/FormDialog';
import { ImageField, imageProblems, type ImageValue } from '@/ui/form/ImageField';
import { ListField } from '@/ui/form/ListField';
import { TextAreaField, TextField } from '@/ui/form/TextField';
import { problemsWith } from '@/ui/form/validation';
import { ACTIVITY_PHOTO_FORMATS } from '@contract/api/admin/activities';
import { impactDraft } from '@contract/api/admin/impact';
import type { ImpactText } from '@contract/api/impact';
import { IMAGE_LIMITS } from '@contract/rules/images';
import { IMPACT_LIMITS } from '@contract/rules/impact';
import { COVERS } from '@contract/theme';

import { saveSection } from '../operations';
import styles from './SectionList.module.css';

const keyed = <Item,>(item: Item) => ({ ...item, key: nanoid() });

function valuesOf(from: ImpactText | undefined) {
  const picture: { image: ImageValue } = { image: from?.image ?? null };

  return {
    ...picture,
    title: from?.title ?? '',
    text: from?.text ?? '',
    source: from?.source ?? '',
    figures: from?.figures.map(keyed) ?? [],
    cards: from?.cards.map(keyed) ?? [],
  };
}

type Values = ReturnType<typeof valuesOf>;

function Lists() {
  const { t } = useTranslation(['impact', 'catalogs']);
  const covers = COVERS.map((value) => ({ value, label: t(`catalogs:covers.${value}`) }));

  return (
    <>
      <ListField
        name="figures"
        max={IMPACT_LIMITS.figures}
        addLabel={t('admin.figure.add')}
        titleOf={(number) => t('admin.figure.numbered', { number })}
        blank={() => keyed({ value: '', label: '' })}
      >
        {(path) => (
          <>
            <TextField
              isRequired
              name={`${path}.value`}
              label={t('admin.figure.value')}
              hint={t('admin.figure.valueHint')}
            />
            <TextField isRequired name={`${path}.label`} label={t('admin.figure.label')} />
          </>
        )}
      </ListField>

      <ListField
        name="cards"
        max={IMPACT_LIMITS.cards}
        addLabel={t('admin.card.add')}
        titleOf={(number) => t('admin.card.numbered', { number })}
        blank={() => keyed({ title: '', text: '', cover: COVERS[0] })}
      >
        {(path) => (
          <>
            <TextField isRequired name={`${path}.title`} label={t('admin.title')} />
            <TextAreaField
              name={`${path}.text`}
              label={t('admin.text')}
              limit={IMPACT_LIMITS.cardText}
            />
            <SelectField name={`${path}.cover`} label={t('admin.card.cover')} options={covers} />
          </>
        )}
      </ListField>
    </>
  );
}

interface Props {
  title: string;
  place: Pick<ImpactText, 'section' | 'language'>;
  /** Its own text or, to translate from, that of another language. */
  from: ImpactText | undefined;
  onClose(): void;
}

export function SectionDialog({ title, place, from, onClose }: Props) {
  const { t } = useTranslation(['impact', 'common']);
  const notify = useNotify();
  const progress = useUploadProgress();
  const save = useSubmit(saveSection);

  const draftOf = (values: Values) => ({
    ...place,
    title: values.title,
    text: values.text,
    source: values.source,
    figures: values.figures.map(({ value, label }) => ({ value, label })),
    cards: values.cards.map(({ title, text, cover }) => ({ title, text, cover })),
  });

  const changeOf = (image: ImageValue) =>
    typeof image === 'string' || (!image && !from?.image) ? undefined : image;

  return (
    <FormDialog
      guardsChanges
      title={title}
      submitLabel={t('common:save')}
      initialValues={valuesOf(from)}
      validate={(values) => ({
        ...problemsWith(impactDraft, draftOf(values)),
        ...imageProblems('image', values.image),
      })}
      onSubmit={(values) => save({ ...draftOf(values), image: changeOf(values.image) })}
      onSuccess={() => notify(t('common:saved'))}
      onClose={onClose}
    >
      <TextField isRequired name="title" label={t('admin.title')} />
      <TextAreaField name="text" label={t('admin.text')} limit={IMPACT_LIMITS.text} rows={5} />
      <ImageField
        name="image"
        label={t('admin.image.label')}
        hint={t('admin.image.hint', { max: IMAGE_LIMITS.megabytes })}
        chooseLabel={t('admin.image.choose')}
        removeLabel={t('admin.image.remove')}
        formats={ACTIVITY_PHOTO_FORMATS}
        progress={progress}
        preview={(address) =>
          address ? (
            <img src={address} alt="" className={styles.picture} />
          ) : (
            <span className={styles.picture} />
          )
        }
      />
      <Lists />
      <TextField name="source" label={t('admin.source')} hint={t('admin.sourceHint')} />
    </FormDialog>
  );
}
