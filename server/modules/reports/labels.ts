import { languageTag } from '@contract/locales';
import { PERSON_KINDS } from '@contract/person';
import { MODALITIES } from '@contract/rules/activities';
import { SDGS } from '@contract/rules/profile';
import { type Dimension, NONE } from '@contract/rules/reports';
import { isDay } from '@contract/time';

import type { Tx } from '../../db/tx';
import { wordsFor } from '../../words';

type Label = [key: string | number, label: string];

async function namesIn({ db, locale }: Tx, dimension: Dimension): Promise<Label[]> {
  switch (dimension) {
    case 'cause':
      return (await db.selectFrom('causes').select(['id', 'title']).execute()).map(
        ({ id, title }) => [id, title],
      );
    case 'organization':
      return (await db.selectFrom('organizations').select(['id', 'business_name']).execute()).map(
        ({ id, business_name }) => [id, business_name],
      );
    case 'sdg':
      return SDGS.map((goal) => [goal, `${goal}. ${wordsFor(locale, 'sdgs')(`names.${goal}`)}`]);
    case 'modality':
      return MODALITIES.map((each) => [each, wordsFor(locale, 'activities')(`modality.${each}`)]);
    case 'kind':
      return [
        ...PERSON_KINDS.map((each): [string, string] => [
          each,
          wordsFor(locale, 'common')(`kinds.${each}`),
        ]),
        ...(['child', 'walk-in'] as const).map((each): [string, string] => [
          each,
          wordsFor(locale, 'families')(`kinds.${each}`),
        ]),
      ];
    default:
      return [];
  }
}

/** Words the keys of a dimension. A key that is typed text is its own label. */
export async function labeller(tx: Tx, dimension: Dimension): Promise<(key: string) => string> {
  if (dimension === 'month') {
    const months = new Intl.DateTimeFormat(languageTag(tx.locale), {
      month: 'short',
      year: 'numeric',
      timeZone: 'UTC',
    });

    return (key) => (isDay(`${key}-01`) ? months.format(new Date(`${key}-01`)) : key);
  }

  const labels = new Map(
    (await namesIn(tx, dimension)).map(([key, label]) => [String(key), label]),
  );
  labels.set(NONE, wordsFor(tx.locale, 'reports')(`none.${dimension}`));

  return (key) => labels.get(key) ?? key;
}
