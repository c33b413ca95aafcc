import { useFormikContext } from 'formik';
import { useTranslation } from 'react-i18next';

import { CheckboxGroupField, SelectField } from '@/ui/form/ChoiceField';
import controls from '@/ui/form/controls.module.css';
import { FieldFrame, useFormField } from '@/ui/form/Field';
import { TextField } from '@/ui/form/TextField';
import { Columns } from '@/ui/layout';
import { Loadable, Skeleton } from '@/ui/States';
import type { ActivityTag } from '@contract/api/discovery';
import { SDGS } from '@contract/rules/profile';

import { useCauses, useFilters, useTags } from './use-choices';
import type { ActivityValues } from './values';

const FIELD_SKELETON = <Skeleton height="4.5rem" />;

/** A tag brings its colour along. One that came through the API stays on offer, though no list has it. */
function TagField({ tags }: { tags: ActivityTag[] }) {
  const { t } = useTranslation('editor');
  const { values, initialValues, setValues } = useFormikContext<ActivityValues>();
  const { value, frame, control } = useFormField({ name: 'alternative_type', label: t('tag') }, '');

  const colors = new Map(tags.map(({ title, color }) => [title, color]));
  const { alternative_type: own, color_alternative_type: ownColor } = initialValues;
  if (own && !colors.has(own)) colors.set(own, ownColor);

  const choose = (title: string) =>
    setValues({
      ...values,
      alternative_type: title,
      color_alternative_type: colors.get(title) ?? 'brand',
    });

  return (
    <FieldFrame {...frame}>
      <select
        {...control}
        value={value}
        className={controls.control}
        onChange={({ target }) => choose(target.value)}
      >
        <option value="">{t('none')}</option>
        {[...colors.keys()].map((title) => (
          <option key={title} value={title}>
            {title}
          </option>
        ))}
      </select>
    </FieldFrame>
  );
}

export function ClassificationFields() {
  const { t } = useTranslation(['editor', 'activities', 'sdgs']);

  return (
    <>
      <Columns>
        <Loadable read={useCauses()} skeleton={FIELD_SKELETON}>
          {({ data }) => (
            <SelectField
              name="cause_id"
              label={t('activities:facts.cause')}
              hint={t('causeHint')}
              blank={t('none')}
              options={data.map(({ id, title }) => ({ value: String(id), label: title }))}
            />
          )}
        </Loadable>
        <SelectField
          name="sdg_id"
          label={t('goal')}
          blank={t('noGoal')}
          options={SDGS.map((goal) => ({
            value: String(goal),
            label: `${goal}. ${t(`sdgs:names.${goal}`)}`,
          }))}
        />
      </Columns>

      <Columns>
        <TextField name="type" label={t('activities:facts.type')} hint={t('typeHint')} />
        <Loadable read={useTags()} skeleton={FIELD_SKELETON}>
          {({ data }) => <TagField tags={data} />}
        </Loadable>
      </Columns>

      <Loadable read={useFilters()} skeleton={FIELD_SKELETON}>
        {({ data }) =>
          data.filtersCustom.length > 0 && (
            <CheckboxGroupField
              name="filter_value_ids"
              label={t('filters')}
              options={data.filtersCustom.flatMap(({ title, options }) =>
                options.map(({ id, value }) => ({
                  value: String(id),
                  label: `${title}: ${value}`,
                })),
              )}
            />
          )
        }
      </Loadable>
    </>
  );
}
