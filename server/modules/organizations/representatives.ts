import { type Expression, sql, type SqlBool } from 'kysely';

import { type Actor, personIdOf, requireScope } from '../../actor';
import { inSpanishOrder } from '../../db/lists';
import { lockRecords, requireRecord } from '../../db/records';
import type { Tx } from '../../db/tx';
import { forbidden, found } from '../../refusal';
import { representationChanged } from './events';

export const isRepresentative = (actor: Actor) =>
  actor.kind === 'person' && actor.role === 'initiative-manager';

const representedBy = (actor: Actor) => sql<number>`(
  select organization_id from organization_representatives where person_id = ${personIdOf(actor)})`;

/** The organizations for which someone may run activities: a representative's own unless suspended, or else any. */
export function organizationsOpenTo({ db }: Tx, actor: Actor) {
  return db
    .selectFrom('organizations')
    .select(['id', 'business_name as bussiness_name', 'type'])
    .$if(isRepresentative(actor), (query) =>
      query.where('id', 'in', representedBy(actor)).where('suspension_reason', 'is', null),
    )
    .orderBy(inSpanishOrder('business_name'))
    .orderBy('id');
}

/** The organization that someone represents, suspended or not. */
export async function ownOrganizationId({ db }: Tx, actor: Actor): Promise<number | null> {
  const row = await db
    .selectFrom('organization_representatives')
    .select('organization_id')
    .where('person_id', '=', personIdOf(actor))
    .executeTakeFirst();

  return row?.organization_id ?? null;
}

/**
 * Which rows of `people` someone may list or pick. A representative comes from outside, and so knows
 * only their colleagues and those who have applied to their organization's activities.
 */
export function isKnownTo(actor: Actor): Expression<SqlBool> {
  if (!isRepresentative(actor)) return sql`true`;

  return sql`people.id in (
    select person_id from organization_representatives where organization_id in ${representedBy(actor)}
    union all
    select person_id from applications
    join activities on activities.id = activity_id
    join organizations on organizations.id = organization_id and suspension_reason is null
    where organization_id in ${representedBy(actor)})`;
}

export function selectRepresentatives({ db }: Tx, organizationId: number) {
  return db
    .selectFrom('people')
    .innerJoin('organization_representatives', 'person_id', 'people.id')
    .select('people.id')
    .where('organization_id', '=', organizationId)
    .orderBy('sort_name');
}

/** Refuses unless the organization exists, and the actor represents it or is an admin. */
export async function requireRepresented(tx: Tx, actor: Actor, id: number) {
  const scope = requireScope(tx.tenant, actor, 'organizations.represent');

  const organization = found(
    await tx.db.selectFrom('organizations').selectAll().where('id', '=', id).executeTakeFirst(),
  );

  if (scope !== 'tenant' && (await ownOrganizationId(tx, actor)) !== id)
    throw forbidden('not_managed');

  return organization;
}

/** For a change, which a suspended organization's own representatives may not make. */
export async function lockRepresented(tx: Tx, actor: Actor, id: number) {
  await lockRecords(tx, 'organizations', [id]);

  const organization = await requireRepresented(tx, actor, id);
  if (isRepresentative(actor) && organization.suspension_reason !== null)
    throw forbidden('organization_suspended');

  return organization;
}

/** Refuses to publish in the name of a suspended organization. */
export async function requireUnsuspended({ db }: Tx, id: number | null): Promise<void> {
  if (id === null) return;

  const suspended = await db
    .selectFrom('organizations')
    .select('id')
    .where('id', '=', id)
    .where('suspension_reason', 'is not', null)
    .executeTakeFirst();

  if (suspended) throw forbidden('organization_suspended');
}

/** Makes a person the representative of one organization, or with null of none. */
export async function setRepresented(
  tx: Tx,
  personId: number,
  organizationId: number | null,
): Promise<void> {
  const { db } = tx;

  const { numDeletedRows } = await db
    .deleteFrom('organization_representatives')
    .where('person_id', '=', personId)
    .executeTakeFirstOrThrow();

  if (organizationId !== null) {
    await requireRecord(tx, 'organizations', organizationId);
    await db
      .insertInto('organization_representatives')
      .values({ person_id: personId, organization_id: organizationId })
      .execute();
  }

  if (organizationId !== null || numDeletedRows > 0)
    await representationChanged.emit(tx, { personIds: [personId] });
}
