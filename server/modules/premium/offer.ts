import { Temporal } from 'temporal-polyfill';

import type { adminPremiumApi } from '@contract/api/admin/premium';
import type { Offer } from '@contract/api/premium';
import type { InputOf } from '@contract/endpoint';
import { DEFAULT_OFFER } from '@contract/rules/premium';

import type { Actor } from '../../actor';
import type { Tx } from '../../db/tx';
import { audit } from '../audit';

export async function loadOffer({ db }: Tx): Promise<Offer> {
  return (await db.selectFrom('plan_offers').selectAll().executeTakeFirst()) ?? DEFAULT_OFFER;
}

/** Plans that are running keep their days. */
export async function saveOffer(
  tx: Tx,
  actor: Actor,
  { description, ...terms }: InputOf<typeof adminPremiumApi.saveOffer>,
): Promise<Offer> {
  const offer = { ...terms, description: description ?? (await loadOffer(tx)).description };

  await tx.db
    .insertInto('plan_offers')
    .values(offer)
    .onConflict((clash) => clash.constraint('plan_offers_pkey').doUpdateSet(offer))
    .execute();
  await audit(tx, actor, [{ kind: 'plan.described', subjectId: tx.tenant.id }]);

  return offer;
}

/** The last day of a plan that starts today: twelve months from 1 March end with February. */
export function lastDayOf({ today }: Tx, { months }: Pick<Offer, 'months'>): string {
  return Temporal.PlainDate.from(today).add({ months }).subtract({ days: 1 }).toString();
}
