import { isEmail } from '@contract/fields';

import type { Tx } from '../../db/tx';
import { forbidden } from '../../refusal';
import { findActivePerson } from '../people';
import type { Claims, Connection } from './provider';

/** Some providers quote their booleans. */
const isTrue = (claim: unknown) => claim === true || claim === 'true';

/** The email that the provider vouches for. Entra does so with `xms_edov`, and the rest as standard. */
function verifiedEmailIn({ email, email_verified, xms_edov }: Claims): string {
  if (typeof email !== 'string' || !isEmail(email) || !isTrue(email_verified ?? xms_edov))
    throw forbidden('sso_email_unverified');

  return email.toLowerCase();
}

/** The active person whom the claims name. Nobody is created: the roster says who belongs. */
export async function matchPerson(tx: Tx, connection: Connection, claims: Claims): Promise<number> {
  const email = verifiedEmailIn(claims);

  if (connection.hosted_domain && claims.hd !== connection.hosted_domain)
    throw forbidden('sso_other_domain');

  const person = await findActivePerson(tx, { email });
  if (!person) throw forbidden('sso_not_listed');

  // Companies hand an address on to a namesake, but a subject is never reused.
  const { subject } = await tx.db
    .insertInto('sso_identities')
    .values({ person_id: person.id, subject: claims.sub })
    .onConflict((clash) =>
      clash.constraint('sso_identities_pkey').doUpdateSet({ person_id: person.id }),
    )
    .returning('subject')
    .executeTakeFirstOrThrow();

  if (subject !== claims.sub) throw forbidden('sso_other_account');

  return person.id;
}
