import { sql } from 'kysely';

import { adminCatalogsApi, type CatalogRow } from '@contract/api/admin/catalogs';
import type { InputOf } from '@contract/endpoint';
import { PAGE_SIZES } from '@contract/replies';

import type { Actor } from '../../actor';
import { hasWordsIn } from '../../db/folded';
import { inSpanishOrder, paginate } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { handle, implement } from '../../http/route';
import { changingOne, withId } from '../../replies';
import { createItem, removeItem, updateItem } from './items';

/** Each catalogue in the one shape that the back office lists. */
const ROWS = {
  skills: sql<CatalogRow>`(select id, title, url, null as cover,
    (select count(*) from person_skills where skill_id = skills.id and is_chosen) as people from skills)`,
  causes: sql<CatalogRow>`(select id, title, '' as url, cover,
    (select count(*) from person_causes where cause_id = causes.id) as people from causes)`,
  companies: sql<CatalogRow>`(select id, title, '' as url, null as cover, coalesce(staff, 0) as people from companies
    left join (select company, count(*) as staff from people group by company) counted on company = title)`,
};

async function listItems(tx: Tx, _: Actor, input: InputOf<typeof adminCatalogsApi.list>) {
  const { catalog, sort = 'title' } = input;

  const query = tx.db
    .selectFrom(ROWS[catalog].as('items'))
    .selectAll()
    .where(hasWordsIn(['title'], input['filter[search]']))
    .orderBy(
      sort.endsWith('people') ? sql`items.people` : inSpanishOrder('title'),
      sort.startsWith('-') ? 'desc' : 'asc',
    )
    .orderBy('id');

  return paginate(query, input, PAGE_SIZES.rows);
}

export const adminRoutes = implement<typeof adminCatalogsApi>({
  list: handle(adminCatalogsApi.list, listItems),

  create: handle(adminCatalogsApi.create, withId(createItem)),

  update: handle(adminCatalogsApi.update, async (tx, actor, input) => {
    await updateItem(tx, actor, input);

    return { data: { id: input.id } };
  }),

  remove: handle(adminCatalogsApi.remove, changingOne(removeItem)),
});
