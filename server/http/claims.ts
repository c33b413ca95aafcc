import type { Endpoint } from '@contract/endpoint';

import { type Actor, personIdOf, scopeFor } from '../actor';
import { requireRecord } from '../db/records';
import type { Tx } from '../db/tx';
import { forbidden, notFound, unauthenticated } from '../refusal';

const PERSON_FIELDS = ['user_id', 'userId'];
const TENANT_FIELDS = ['entity', 'entityId', 'filter[entity_id]', 'filter[entity_origin_id]'];

/** Permissions over records that belong to nobody let no one act for somebody else. */
const IMPERSONAL: Endpoint['access'][] = ['anyone', 'activities.browse', 'directory.read'];

/** `User-Id` says who the caller believes they are. The cookie says who they are. */
export function checkUserHeader(
  endpoint: Endpoint,
  actor: Actor,
  claimedId: number | undefined,
): void {
  if (claimedId === undefined || claimedId === personIdOf(actor)) return;
  if (actor.kind !== 'visitor') throw forbidden('not_you');

  // Their session has ended, and they must still be able to sign in again.
  if (endpoint.access !== 'anyone') throw unauthenticated('unauthenticated');
}

async function checkPersonClaim(
  tx: Tx,
  actor: Actor,
  { access }: Endpoint,
  personId: number,
): Promise<void> {
  if (personId === personIdOf(actor)) return;
  if (actor.kind === 'visitor') throw unauthenticated('unauthenticated');

  const coversEveryone =
    access !== 'anyone' &&
    !IMPERSONAL.includes(access) &&
    scopeFor(tx.tenant, actor, access) === 'tenant';

  if (!coversEveryone) throw forbidden('not_you');

  await requireRecord(tx, 'people', personId);
}

/** Checks each id in an input that names a tenant, or the person for whom the call is made. */
export async function checkClaims(
  tx: Tx,
  actor: Actor,
  endpoint: Endpoint,
  input: unknown,
): Promise<void> {
  for (const [field, value] of Object.entries(input ?? {})) {
    if (typeof value !== 'number') continue;

    if (TENANT_FIELDS.includes(field) && value !== tx.tenant.id) throw notFound('not_found');

    if (PERSON_FIELDS.includes(field) || field === endpoint.claim) {
      await checkPersonClaim(tx, actor, endpoint, value);
    }
  }
}
