import { catalogsApi } from '@contract/api/catalogs';
import { PAGE_SIZES } from '@contract/replies';
import type { Cover } from '@contract/theme';

import { inSpanishOrder, paginate } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { handle, implement } from '../../http/route';

export async function createCause(
  { db }: Tx,
  cause: { title: string; cover: Cover },
): Promise<number> {
  const { id } = await db
    .insertInto('causes')
    .values(cause)
    .returning('id')
    .executeTakeFirstOrThrow();

  return id;
}

export const routes = implement<typeof catalogsApi>({
  causes: handle(catalogsApi.causes, ({ db }, _, paging) =>
    paginate(
      db.selectFrom('causes').select(['id', 'title', 'cover']).orderBy(inSpanishOrder('title')),
      paging,
      PAGE_SIZES.options,
    ),
  ),
});
