import type { Generated, GeneratedAlways } from 'kysely';

import type { MailKind, MailState } from '@contract/api/admin/mail';
import type { KeptAnswer } from '@contract/api/questions';
import type { Locale } from '@contract/locales';
import type { IdType, PersonKind } from '@contract/person';

import type { Instant, Json } from './columns';

export type LinkPurpose = 'password' | 'sign-in' | 'email' | 'unsubscribe' | 'seat';

export interface AccountTables {
  throttles: { key: string; count: number; last_at: Instant; resets_at: Instant };

  registrations: {
    id: GeneratedAlways<number>;
    email: string;
    name: string;
    surname: string;
    search_text: string;
    phone: string;
    kind: PersonKind;
    business_name: string;
    employee_number: string | null;
    id_type: IdType | null;
    id_number: string;
    answers: Json<KeptAnswer[]>;
    locale: Locale;
    state: 'pending' | 'rejected';
    created_at: Instant;
  };

  mails: {
    id: GeneratedAlways<number>;
    kind: MailKind;
    person_id: number | null;
    registration_id: number | null;
    notification_id: number | null;
    destination: string | null;
    state: MailState;
    attempts: Generated<number>;
    last_error: string | null;
    created_at: Instant;
  };

  links: {
    token_hash: string;
    person_id: number;
    purpose: LinkPurpose;
    /** Where it was sent. A link dies with its address. */
    address_hash: string;
    destination: string | null;
    expires_at: Instant;
  };
}
