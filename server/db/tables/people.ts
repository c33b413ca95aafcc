import type { ColumnType, Generated, GeneratedAlways } from 'kysely';

import type { Locale } from '@contract/locales';
import type { Role } from '@contract/permissions';
import type { IdType, PersonKind as AccountKind } from '@contract/person';
import type { OrganizationType } from '@contract/rules/organizations';

import type { Day, Instant, Json } from './columns';

export type PersonKind = AccountKind | 'child' | 'walk-in';

export type SignInMethod = 'password' | 'link' | 'sso';

export interface PeopleTables {
  people: {
    id: GeneratedAlways<number>;
    name: string;
    surname: string;
    sort_name: string;
    email: string | null;
    password_hash: string | null;
    role: Role;
    kind: PersonKind;
    employee_number: string | null;
    employee_id: number | null;
    articulator_id: number | null;
    area: Generated<string>;
    region: Generated<string>;
    company: Generated<string>;
    workplace: Generated<string>;
    first_active_day: Day;
    last_active_day: Day | null;
    /** Inactive only because their employee is, and so back when the employee is. */
    is_suspended: Generated<boolean>;
    /** Inactive only because an import missed them, and so back when one lists them. */
    is_delisted: Generated<boolean>;
    /** Activated by a printed code, which lets them sign in by number in any tenant. */
    signs_in_by_number: Generated<boolean>;
    /** The language of their mail. */
    locale: Locale | null;
    pending_email: string | null;
    birthday: Day | null;
    phone_number: Generated<string>;
    mobile_number: Generated<string>;
    id_type: IdType | null;
    id_number: Generated<string>;
    api_tour: Generated<string>;
    /** They chose to appear in the talent catalogue. */
    is_listed: Generated<boolean>;
    /** They also agreed to being seen there by visitors. */
    is_public: Generated<boolean>;
    /** The row stays, without a name, for the participation that points to it. */
    erased_at: Instant | null;
    created_at: Instant;
  };

  person_words: {
    word: string;
    person_id: number;
    listed_as: string | null;
    listed_until: Day | null;
  };

  sessions: {
    token_hash: string;
    person_id: number;
    method: SignInMethod;
    created_at: Instant;
    expires_at: Instant;
  };

  idempotency_keys: {
    person_id: number;
    key: string;
    fingerprint: string;
    reply: ColumnType<unknown, undefined, string>;
    created_at: Instant;
  };

  audit_log: {
    id: GeneratedAlways<number>;
    actor_id: number | null;
    /** The API key that acted, in place of a person. */
    key_id: number | null;
    kind: string;
    subject_id: number;
    details: Json<unknown>;
    created_at: Instant;
  };

  organizations: {
    id: GeneratedAlways<number>;
    business_name: string;
    fantasy_name: Generated<string>;
    type: Generated<OrganizationType>;
    tax_id: Generated<string>;
    email: Generated<string>;
    phone: Generated<string>;
    website: Generated<string>;
    address: Generated<string>;
    logo: string | null;
    suspension_reason: string | null;
    created_at: Instant;
  };

  organization_representatives: { person_id: number; organization_id: number };
}
