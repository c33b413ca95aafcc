import { adminOrganizationsApi } from '@contract/api/admin/organizations';
import { PAGE_SIZES } from '@contract/replies';

import { type Actor, personIdOf } from '../../actor';
import { inSpanishOrder, paginate } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { handle, implement } from '../../http/route';
import { found } from '../../refusal';

export const isRepresentative = (actor: Actor) =>
  actor.kind === 'person' && actor.role === 'initiative-manager';

/** The organizations for which someone may run activities: a representative's own, or else any. */
export function organizationsOpenTo({ db }: Tx, actor: Actor) {
  const represented = db
    .selectFrom('organization_representatives')
    .select('organization_id')
    .where('person_id', '=', personIdOf(actor));

  return db
    .selectFrom('organizations')
    .select(['id', 'business_name as bussiness_name'])
    .$if(isRepresentative(actor), (query) => query.where('id', 'in', represented))
    .orderBy(inSpanishOrder('business_name'))
    .orderBy('id');
}

export async function createOrganization(
  { db, now }: Tx,
  { name, representativeIds }: { name: string; representativeIds: number[] },
): Promise<number> {
  const { id } = await db
    .insertInto('organizations')
    .values({ business_name: name, created_at: now })
    .returning('id')
    .executeTakeFirstOrThrow();

  if (representativeIds.length > 0) {
    await db
      .insertInto('organization_representatives')
      .values(representativeIds.map((personId) => ({ person_id: personId, organization_id: id })))
      .execute();
  }

  return id;
}

/** Makes a person the representative of one organization, or with null of none. */
export async function setRepresented(
  { db }: Tx,
  personId: number,
  organizationId: number | null,
): Promise<void> {
  await db.deleteFrom('organization_representatives').where('person_id', '=', personId).execute();
  if (organizationId === null) return;

  found(
    await db
      .selectFrom('organizations')
      .select('id')
      .where('id', '=', organizationId)
      .executeTakeFirst(),
  );
  await db
    .insertInto('organization_representatives')
    .values({ person_id: personId, organization_id: organizationId })
    .execute();
}

export const routes = implement<typeof adminOrganizationsApi>({
  list: handle(adminOrganizationsApi.list, (tx, actor, paging) =>
    paginate(organizationsOpenTo(tx, actor), paging, PAGE_SIZES.options),
  ),
});
