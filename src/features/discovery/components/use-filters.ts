import { useTranslation } from 'react-i18next';

import { useTenant } from '@/store/hooks';
import { useRead } from '@/store/use-operation';
import { useUrlQuery } from '@/ui/use-url-query';
import { type BrowseFilters, browseFilters, FILTER_SEPARATOR } from '@contract/api/activities';
import type { Filters } from '@contract/api/discovery';
import { splitList } from '@contract/fields';
import { ORGANIZATION_TYPES } from '@contract/rules/organizations';
import { SDGS } from '@contract/rules/profile';

import { loadFilters } from '../operations';
import type { FilterChoice, FilterState } from './Filters';

type Field = Exclude<keyof BrowseFilters, 'filter[withTitle]'>;

const FIELDS: Field[] = [
  'filter[withAlternativeType]',
  'filter[inSdgs]',
  'filter[inEntityType]',
  'filter[inCustomFilter]',
];

/** The filters on offer, and those that the address has chosen. */
export function useFilters(): FilterState {
  const { t } = useTranslation(['discovery', 'sdgs']);
  const [query, change, clear] = useUrlQuery(browseFilters, {});
  const read = useRead(loadFilters, { entity: useTenant().id });

  function valuesIn(field: Field): string[] {
    const isText = field === 'filter[withAlternativeType]' || field === 'filter[inCustomFilter]';
    const values = isText ? query[field]?.split(FILTER_SEPARATOR) : splitList(query[field]);

    return [...new Set(values)].filter(Boolean);
  }

  function labelOf(field: Field, value: string): string {
    const goal = field === 'filter[inSdgs]' && SDGS.find((each) => String(each) === value);
    const type =
      field === 'filter[inEntityType]' && ORGANIZATION_TYPES.find((each) => each === value);

    if (goal) return t(`sdgs:names.${goal}`);

    return type ? t(`organizationTypes.${type}`) : value;
  }

  function choicesOf(field: Field, values: (string | number)[]): FilterChoice[] {
    const chosen = valuesIn(field);

    return values.map(String).map((value) => {
      const isChosen = chosen.includes(value);
      const toggled = isChosen ? chosen.filter((other) => other !== value) : [...chosen, value];

      return {
        field,
        value,
        isChosen,
        label: labelOf(field, value),
        toggle: () => change(field, toggled.join(FILTER_SEPARATOR)),
      };
    });
  }

  const groupsOf = ({ alternativeType, ods, entity_type, filtersCustom }: Filters) =>
    [
      {
        key: 'tags',
        title: t('filters.tags'),
        choices: choicesOf('filter[withAlternativeType]', alternativeType),
      },
      ...filtersCustom.map(({ id, title, values }) => ({
        key: String(id),
        title,
        choices: choicesOf('filter[inCustomFilter]', values),
      })),
      { key: 'goals', title: t('filters.goals'), choices: choicesOf('filter[inSdgs]', ods) },
      {
        key: 'types',
        title: t('filters.types'),
        choices: choicesOf('filter[inEntityType]', entity_type),
      },
    ].filter(({ choices }) => choices.length > 0);

  return {
    groups: { ...read, data: read.data && groupsOf(read.data.data) },
    /** From the address alone, so that a value that is no longer on offer can still be removed. */
    active: FIELDS.flatMap((field) => choicesOf(field, valuesIn(field))),
    clearAll: () => clear([...FIELDS, 'filter[withTitle]']),
  };
}
