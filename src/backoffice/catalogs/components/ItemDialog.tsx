import { useTranslation } from 'react-i18next';

import { useNotify } from '@/store/hooks';
import { useSubmit } from '@/store/use-operation';
import { FormDialog } from '@/ui/form/FormDialog';
import { TextField } from '@/ui/form/TextField';
import { TileField } from '@/ui/form/TileField';
import { problemsWith } from '@/ui/form/validation';
import { COVER_PICTURES } from '@/ui/illustrations';
import { type Catalog, catalogItem, type CatalogRow } from '@contract/api/admin/catalogs';
import { COVERS } from '@contract/theme';

import { createItem, updateItem } from '../operations';

interface Props {
  catalog: Catalog;
  /** Absent for a new one. */
  item?: CatalogRow;
  onClose(): void;
}

export function ItemDialog({ catalog, item, onClose }: Props) {
  const { t } = useTranslation(['catalogs', 'common']);
  const notify = useNotify();
  const create = useSubmit(createItem);
  const update = useSubmit(updateItem);

  const initialValues = {
    title: item?.title ?? '',
    url: item?.url ?? '',
    cover: [item?.cover ?? 'community'],
  };

  const toItem = ({ title, url, cover: [cover] }: typeof initialValues) => ({
    catalog,
    title,
    ...(catalog === 'skills' && { url }),
    ...(catalog === 'causes' && { cover }),
  });

  const covers = COVERS.map((value) => ({
    value,
    label: t(`covers.${value}`),
    picture: <img src={COVER_PICTURES[value]} alt="" />,
  }));

  return (
    <FormDialog
      title={item ? t('item.edit', item) : t(`${catalog}.add`)}
      submitLabel={t('common:save')}
      initialValues={initialValues}
      validate={(values) => problemsWith(catalogItem, toItem(values))}
      onSubmit={(values) =>
        item ? update({ ...toItem(values), id: item.id }) : create(toItem(values))
      }
      onSuccess={() => notify(t('common:saved'))}
      onClose={onClose}
    >
      <TextField isRequired name="title" label={t('item.title')} />
      {catalog === 'skills' && (
        <TextField name="url" type="url" label={t('skills.url')} hint={t('skills.urlHint')} />
      )}
      {catalog === 'causes' && (
        <TileField type="radio" name="cover" label={t('causes.cover')} options={covers} />
      )}
    </FormDialog>
  );
}
