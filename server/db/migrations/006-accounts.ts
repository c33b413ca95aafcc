import { foreignKey, ID, tenantTable } from './ddl';

export const accounts = `
  ${tenantTable(
    'throttles',
    `key text not null,
    count integer not null,
    last_at timestamptz not null,
    resets_at timestamptz not null,
    primary key (tenant_id, key)`,
  )}
  create index on throttles (tenant_id, resets_at);

  ${tenantTable(
    'registrations',
    `${ID},
    email text not null,
    name text not null,
    surname text not null,
    search_text text collate "C" not null,
    phone text not null,
    kind text not null check (kind in ('employee', 'collaborator', 'family', 'representative')),
    business_name text not null,
    employee_number text,
    id_type text,
    id_number text not null,
    answers jsonb not null,
    locale text not null,
    state text not null check (state in ('pending', 'rejected')),
    created_at timestamptz not null`,
  )}
  create unique index on registrations (tenant_id, email) where state = 'pending';

  ${tenantTable(
    'mails',
    `${ID},
    kind text not null,
    person_id integer,
    registration_id integer,
    destination text,
    state text not null check (state in ('queued', 'retrying', 'failed', 'sent')),
    attempts integer not null default 0,
    last_error text,
    created_at timestamptz not null,
    constraint one_recipient check ((person_id is null) <> (registration_id is null)),
    ${foreignKey('person_id', 'people', 'cascade')},
    ${foreignKey('registration_id', 'registrations', 'cascade')}`,
  )}
  create index on mails (tenant_id, state, created_at, id);
  create index on mails (tenant_id, registration_id);

  ${tenantTable(
    'links',
    `token_hash text not null,
    person_id integer not null,
    purpose text not null check (purpose in ('password', 'sign-in', 'email', 'unsubscribe', 'seat')),
    address_hash text not null,
    destination text,
    expires_at timestamptz not null,
    primary key (tenant_id, token_hash),
    ${foreignKey('person_id', 'people', 'cascade')}`,
  )}
  create index on links (tenant_id, person_id);`;
