import { useField } from 'formik';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import type { Read } from '@/store/use-operation';
import { CheckboxGroupField, type Option } from '@/ui/form/ChoiceField';
import { Row } from '@/ui/layout';
import { SearchBox } from '@/ui/SearchBox';
import { Loadable, Skeleton } from '@/ui/States';
import { problem } from '@contract/problems';
import type { Page } from '@contract/replies';
import { fullName } from '@contract/text';

import { ChoiceList } from './ChoiceList';

interface Listed {
  id: number;
  name: string;
  surname: string;
  area: string;
}

interface Props<Person> {
  /** The people whom `search` finds. */
  read: Read<Page<Person>>;
  search: string;
  onSearch(text: string): void;
  isEligible(person: Person): boolean;
  /** Those whom the field holds from the start. */
  chosenAtFirst?: Omit<Listed, 'area'>[];
}

export const needsPeople = ({ people }: { people: string[] }) => ({
  ...(people.length === 0 && { people: problem('required') }),
});

/** The field `people` of a form: ids, ticked among the results of one search after another. */
export function PeopleField<Person extends Listed>(props: Props<Person>) {
  const { read, search, onSearch, isEligible, chosenAtFirst = [] } = props;

  const { t } = useTranslation(['backoffice', 'common']);
  const [{ value: chosen }] = useField<string[]>('people');

  const found = (read.data?.data ?? []).filter(isEligible).map((person) => ({
    value: String(person.id),
    label: [fullName(person), person.area].filter(Boolean).join(' · '),
  }));

  // Whoever was ticked stays in sight while the search moves on.
  const [kept, setKept] = useState<Option[]>(
    chosenAtFirst.map((person) => ({ value: String(person.id), label: fullName(person) })),
  );
  const options = [
    ...kept,
    ...found.filter(({ value }) => !kept.some((each) => each.value === value)),
  ];

  function searchFor(text: string) {
    setKept(options.filter(({ value }) => chosen.includes(value)));
    onSearch(text);
  }

  function hintFor({ meta }: Page<Person>) {
    if (found.length === 0) return t('common:noMatches.title');

    return meta.last_page > 1 ? t('list.morePeople') : undefined;
  }

  return (
    <>
      <Row>
        <SearchBox label={t('list.searchPerson')} value={search} onSearch={searchFor} />
      </Row>
      <Loadable read={read} skeleton={<Skeleton height="14rem" />}>
        {(page) => (
          <ChoiceList>
            <CheckboxGroupField
              name="people"
              label={t('list.people')}
              hint={hintFor(page)}
              options={options}
            />
          </ChoiceList>
        )}
      </Loadable>
    </>
  );
}
