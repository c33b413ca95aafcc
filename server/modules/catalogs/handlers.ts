import { sql } from 'kysely';

import { catalogsApi } from '@contract/api/catalogs';
import { PAGE_SIZES } from '@contract/replies';

import { personIdOf } from '../../actor';
import { inSpanishOrder, paginate, presentPage } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { handle, implement } from '../../http/route';

/** Every skill, with the score that one person has in it. */
export function selectSkills({ db }: Tx, personId: number | null) {
  return db
    .selectFrom('skills')
    .leftJoin('person_skills', (join) =>
      join.onRef('skill_id', '=', 'skills.id').on('person_id', '=', personId ?? 0),
    )
    .select(['id', 'title', sql<string | null>`nullif(url, '')`.as('url'), 'evaluation'])
    .orderBy(inSpanishOrder('title'));
}

export const publicRoutes = implement<typeof catalogsApi>({
  causes: handle(catalogsApi.causes, async ({ db }, _, paging) => {
    const query = db
      .selectFrom('causes')
      .select(['id', 'title', 'cover'])
      .orderBy(inSpanishOrder('title'));

    return presentPage(await paginate(query, paging, PAGE_SIZES.options), (cause) => ({
      ...cause,
      url: null,
      evaluation: null,
    }));
  }),

  skills: handle(catalogsApi.skills, (tx, actor, paging) =>
    paginate(selectSkills(tx, personIdOf(actor)), paging, PAGE_SIZES.options),
  ),

  companies: handle(catalogsApi.companies, ({ db }, _, paging) =>
    paginate(
      db.selectFrom('companies').select(['id', 'title']).orderBy(inSpanishOrder('title')),
      paging,
      PAGE_SIZES.options,
    ),
  ),
});
