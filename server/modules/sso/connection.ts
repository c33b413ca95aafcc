import { sql } from 'kysely';

import type { adminSsoApi, SsoSettings } from '@contract/api/admin/sso';
import type { InputOf } from '@contract/endpoint';
import { problem } from '@contract/problems';

import type { Actor } from '../../actor';
import type { Tx } from '../../db/tx';
import type { Call } from '../../http/route';
import { conflict, found, invalid } from '../../refusal';
import { audit } from '../audit';
import { endSessionsWhere, IS_BOUND_TO_SSO } from '../session';
import { type Connection, discover, redirectUriOf } from './provider';

/** One issuer for everyone, where anybody can open an account under a work address. */
const GOOGLE = 'accounts.google.com';

const CAME_BY_SSO = sql<boolean>`method = 'sso'`;

export const findConnection = ({ db }: Tx) =>
  db.selectFrom('sso_connections').selectAll().executeTakeFirst();

export async function requireConnection(tx: Tx): Promise<Connection> {
  const connection = await findConnection(tx);
  if (!connection) throw conflict('sso_off');

  return connection;
}

export const isSameClient = (
  one: Connection | undefined,
  other: Omit<Connection, 'client_secret'>,
) => one?.issuer === other.issuer && one.client_id === other.client_id;

export async function showSettings(call: Call): Promise<{ data: SsoSettings }> {
  return {
    data: {
      issuers: call.ssoIssuers,
      redirect_uri: redirectUriOf(call.tenant),
      connection: (await call.transact(findConnection)) ?? null,
    },
  };
}

/** A subject means something only to the issuer, and with Entra only to the client, that gave it. */
async function forgetProvider(tx: Tx): Promise<void> {
  await tx.db.deleteFrom('sso_identities').execute();
  await tx.db.deleteFrom('sso_attempts').execute();
  await endSessionsWhere(tx, CAME_BY_SSO);
}

export async function saveConnection(
  call: Call,
  { client_secret, hosted_domain = '', ...rest }: InputOf<typeof adminSsoApi.save>,
): Promise<void> {
  const settings = { ...rest, hosted_domain };

  if (!call.ssoIssuers.includes(settings.issuer))
    throw invalid({ issuer: { code: 'sso_issuer_unlisted' } });

  if (new URL(settings.issuer).hostname === GOOGLE && !hosted_domain)
    throw invalid({ hosted_domain: problem('required') });

  // The stored secret goes to nobody but the provider that it was saved for.
  const stored = await call.transact(findConnection);
  const secret = client_secret || (isSameClient(stored, settings) && stored?.client_secret);
  if (!secret) throw invalid({ client_secret: problem('required') });

  const connection = { ...settings, client_secret: secret };

  // While the provider is down, an admin must still be able to let passwords in again.
  if (!isSameClient(stored, settings)) await discover(call, connection);

  await call.transact(async (tx) => {
    if (!isSameClient(await findConnection(tx), connection)) await forgetProvider(tx);

    await tx.db
      .insertInto('sso_connections')
      .values(connection)
      .onConflict((clash) => clash.constraint('sso_connections_pkey').doUpdateSet(connection))
      .execute();

    await endSessionsWhere(tx, sql`not ${CAME_BY_SSO} and ${IS_BOUND_TO_SSO}`);

    const details = { is_only_way: Number(connection.is_only_way) };
    await audit(tx, call.actor, [{ kind: 'sso.updated', subjectId: tx.tenant.id, details }]);
  });
}

export async function removeConnection(tx: Tx, actor: Actor): Promise<number> {
  const removed = await tx.db.deleteFrom('sso_connections').returning('issuer').execute();

  await forgetProvider(tx);
  await audit(tx, actor, [{ kind: 'sso.deleted', subjectId: tx.tenant.id }]);

  return removed.length;
}

export async function unlinkPerson(tx: Tx, actor: Actor, { id }: { id: number }): Promise<void> {
  await tx.db
    .deleteFrom('sso_identities')
    .where('person_id', '=', id)
    .returning('person_id')
    .executeTakeFirst()
    .then(found);

  await endSessionsWhere(tx, sql`${CAME_BY_SSO} and people.id = ${id}`);
  await audit(tx, actor, [{ kind: 'sso.unlinked', subjectId: id }]);
}
