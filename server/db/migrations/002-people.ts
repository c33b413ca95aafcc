import { fileKey, foreignKey, ID, tenantTable } from './ddl';

export const people = `
  ${tenantTable(
    'people',
    `${ID},
    name text not null,
    surname text not null,
    sort_name text collate "C" not null,
    email text,
    password_hash text,
    role text not null
      check (role in ('user', 'user-articulator', 'captain', 'initiative-manager', 'admin')),
    kind text not null
      check (kind in ('employee', 'collaborator', 'family', 'representative', 'child', 'walk-in')),
    employee_number text,
    employee_id integer,
    articulator_id integer,
    area text not null default '',
    region text not null default '',
    company text not null default '',
    first_active_day date not null,
    last_active_day date,
    is_suspended boolean not null default false,
    locale text,
    pending_email text,
    birthday date,
    phone_number text not null default '',
    mobile_number text not null default '',
    id_type text,
    id_number text not null default '',
    api_tour text not null default '',
    erased_at timestamptz,
    created_at timestamptz not null,
    unique (tenant_id, email),
    unique (tenant_id, employee_number),
    constraint relative_holds_no_number check (employee_id is null or employee_number is null),
    ${foreignKey('employee_id', 'people')},
    ${foreignKey('articulator_id', 'people')}`,
  )}
  create index on people (tenant_id, sort_name, id);
  create index on people (tenant_id, area);
  create index on people (tenant_id, region);
  create index on people (tenant_id, company);
  create index on people (tenant_id, employee_id) where employee_id is not null;
  create index on people (tenant_id, articulator_id) where articulator_id is not null;

  ${tenantTable(
    'person_words',
    `word text collate "C" not null,
    person_id integer not null,
    primary key (tenant_id, word, person_id),
    ${foreignKey('person_id', 'people', 'cascade')}`,
  )}
  create index on person_words (tenant_id, person_id);

  ${tenantTable(
    'sessions',
    `token_hash text not null,
    person_id integer not null,
    method text not null,
    created_at timestamptz not null,
    expires_at timestamptz not null,
    primary key (tenant_id, token_hash),
    ${foreignKey('person_id', 'people', 'cascade')}`,
  )}
  create index on sessions (tenant_id, person_id);

  -- A function keeps its plan, which a statement sent together with \`begin\` cannot.
  create or replace function caller_of(tenant integer, hash text, at timestamptz) returns table (
    settings jsonb, id integer, role text, last_active_day date,
    email text, birthday date, phone_number text, mobile_number text
  ) language plpgsql stable as $$ begin
    return query
      select tenants.settings, people.id, people.role, people.last_active_day,
        people.email, people.birthday, people.phone_number, people.mobile_number
      from tenants
      left join sessions on sessions.token_hash = hash and sessions.expires_at > at
      left join people on people.id = sessions.person_id
      where tenants.id = tenant;
  end $$;

  ${tenantTable(
    'idempotency_keys',
    `person_id integer not null,
    key text not null,
    fingerprint text not null,
    reply json,
    created_at timestamptz not null,
    primary key (tenant_id, person_id, key),
    ${foreignKey('person_id', 'people', 'cascade')}`,
  )}

  ${tenantTable(
    'audit_log',
    `${ID},
    actor_id integer,
    kind text not null,
    subject_id integer not null,
    details jsonb not null,
    created_at timestamptz not null,
    ${foreignKey('actor_id', 'people')}`,
  )}

  ${tenantTable(
    'files',
    `name text not null,
    owner_id integer,
    purpose text not null,
    type text not null,
    bytes integer not null,
    is_public boolean not null,
    is_discarded boolean not null default false,
    created_at timestamptz not null,
    primary key (tenant_id, name),
    ${foreignKey('owner_id', 'people')}`,
  )}
  create index on files (tenant_id, owner_id, purpose);
  create index on files (tenant_id) where is_discarded;

  ${tenantTable(
    'organizations',
    `${ID},
    business_name text not null,
    fantasy_name text not null default '',
    type text not null default 'other',
    tax_id text not null default '',
    email text not null default '',
    phone text not null default '',
    website text not null default '',
    address text not null default '',
    logo text,
    -- Null unless it is suspended.
    suspension_reason text,
    created_at timestamptz not null,
    ${fileKey('logo')}`,
  )}

  ${tenantTable(
    'organization_representatives',
    `person_id integer not null,
    organization_id integer not null,
    primary key (tenant_id, person_id, organization_id),
    ${foreignKey('person_id', 'people', 'cascade')},
    ${foreignKey('organization_id', 'organizations', 'cascade')}`,
  )}`;
