import { sql } from 'kysely';

import type { adminOrganizationsApi } from '@contract/api/admin/organizations';
import type { InputOf } from '@contract/endpoint';
import { PAGE_SIZES } from '@contract/replies';
import { fold } from '@contract/text';

import { type Actor, requireScope } from '../../actor';
import { hasWordsIn } from '../../db/folded';
import { inSpanishOrder, paginate, presentPage } from '../../db/lists';
import { takeTurn } from '../../db/locks';
import type { Tx } from '../../db/tx';
import { conflict, found, invalid } from '../../refusal';
import { audit } from '../audit';
import { discardFiles, fileUrl } from '../files';

type Api = typeof adminOrganizationsApi;

const activityCount = sql<number>`(
  select count(*) from activities where organizations.id in (organization_id, origin_id))`;

const representativeCount = sql<number>`(
  select count(*) from organization_representatives where organization_id = organizations.id)`;

const selectRecords = ({ db }: Tx) =>
  db
    .selectFrom('organizations')
    .selectAll()
    .select([
      'business_name as bussiness_name',
      activityCount.as('activities'),
      representativeCount.as('representatives'),
    ]);

export async function listRecords(tx: Tx, input: InputOf<Api['records']>) {
  const state = input['filter[state]'];

  const query = selectRecords(tx)
    .where(hasWordsIn(['business_name', 'fantasy_name', 'tax_id'], input['filter[search]']))
    .$if(!!state, (rows) =>
      rows.where('suspension_reason', state === 'active' ? 'is' : 'is not', null),
    )
    .orderBy(inSpanishOrder('business_name'))
    .orderBy('id');

  return presentPage(await paginate(query, input, PAGE_SIZES.rows), (row) => ({
    ...row,
    logo: row.logo && fileUrl(tx.tenant, row.logo),
  }));
}

async function requireFreeName(tx: Tx, wanted: string, ownId?: number): Promise<void> {
  // Or two saves could both find it free.
  await takeTurn(tx, 'organizations');

  const all = await tx.db.selectFrom('organizations').select(['id', 'business_name']).execute();
  const isTaken = all.some(
    ({ id, business_name }) => id !== ownId && fold(business_name) === fold(wanted),
  );

  if (isTaken) throw invalid({ bussiness_name: { code: 'organization_name_taken' } });
}

async function lockOrganization({ db }: Tx, id: number) {
  return found(
    await db
      .selectFrom('organizations')
      .select(['business_name', 'logo'])
      .where('id', '=', id)
      .forUpdate()
      .executeTakeFirst(),
  );
}

interface NewOrganization extends Partial<Omit<InputOf<Api['create']>, 'bussiness_name'>> {
  name: string;
  representativeIds: number[];
}

export async function createOrganization(
  { db, now }: Tx,
  { name, representativeIds, ...details }: NewOrganization,
): Promise<number> {
  const { id } = await db
    .insertInto('organizations')
    .values({ ...details, business_name: name, created_at: now })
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

export async function addOrganization(
  tx: Tx,
  actor: Actor,
  { bussiness_name: name, ...details }: InputOf<Api['create']>,
): Promise<number> {
  requireScope(tx.tenant, actor, 'organizations.manage');
  await requireFreeName(tx, name);

  const id = await createOrganization(tx, { ...details, name, representativeIds: [] });
  await audit(tx, actor, [{ kind: 'organization.created', subjectId: id }]);

  return id;
}

export async function updateOrganization(
  tx: Tx,
  actor: Actor,
  { id, ...changes }: InputOf<Api['update']>,
): Promise<void> {
  requireScope(tx.tenant, actor, 'organizations.manage');

  const current = await lockOrganization(tx, id);
  const { bussiness_name: name = current.business_name, ...details } = changes;
  if (name !== current.business_name) await requireFreeName(tx, name, id);

  await tx.db
    .updateTable('organizations')
    .set({ ...details, business_name: name })
    .where('id', '=', id)
    .execute();
  await audit(tx, actor, [
    { kind: 'organization.updated', subjectId: id, details: { fields: Object.keys(changes) } },
  ]);
}

export async function removeOrganization(
  tx: Tx,
  actor: Actor,
  { id }: { id: number },
): Promise<void> {
  requireScope(tx.tenant, actor, 'organizations.manage');

  // Whatever starts to point at it waits for this lock, so the counts hold until the commit.
  const { logo } = await lockOrganization(tx, id);
  const uses = await selectRecords(tx).where('id', '=', id).executeTakeFirstOrThrow();

  if (uses.activities > 0) throw conflict('organization_has_activities');
  if (uses.representatives > 0) throw conflict('organization_has_representatives');

  await tx.db.deleteFrom('organizations').where('id', '=', id).execute();
  await discardFiles(tx, [logo]);
  await audit(tx, actor, [{ kind: 'organization.deleted', subjectId: id }]);
}
