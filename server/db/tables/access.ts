import type { Generated, GeneratedAlways } from 'kysely';

import type { KeyScope } from '@contract/rules/access';

import type { Instant } from './columns';
import type { SignInMethod } from './people';

export interface AccessTables {
  /** At most one row. Without it, nothing is required. */
  access_policies: { requires_two_step: boolean };

  authenticators: {
    person_id: number;
    /** Base 32. Codes are computed from it, so it cannot be hashed. */
    secret: string;
    /** Until a first code proves that the app has the secret, nothing is asked at sign-in. */
    confirmed_at: Instant | null;
    /** The 30-second period of the last code used. Only later ones are accepted. */
    last_period: Generated<number>;
  };

  recovery_codes: { person_id: number; code_hash: string };

  /** Someone has passed the first step, and owes the second. */
  pending_sign_ins: {
    ticket_hash: string;
    person_id: number;
    method: SignInMethod;
    expires_at: Instant;
  };

  /** At most one row. */
  sso_connections: {
    label: string;
    issuer: string;
    client_id: string;
    client_secret: string;
    /** What the `hd` claim must be, or empty. */
    hosted_domain: string;
    is_only_way: boolean;
  };

  /** A browser has left for the provider. */
  sso_attempts: {
    ticket_hash: string;
    state: string;
    nonce: string;
    verifier: string;
    destination: string | null;
    expires_at: Instant;
  };

  /** The provider's account with which a person first signed in. */
  sso_identities: { person_id: number; subject: string };

  /** Never deleted, since the audit trail points here. */
  api_keys: {
    id: GeneratedAlways<number>;
    name: string;
    secret_hash: string;
    /** The secret's last characters, by which people tell keys apart. */
    ending: string;
    scopes: KeyScope[];
    created_at: Instant;
    expires_at: Instant;
    last_used_at: Instant | null;
    revoked_at: Instant | null;
  };
}
