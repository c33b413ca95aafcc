import { foreignKey, ID, tenantTable } from './ddl';

export const access = `
  ${tenantTable(
    'access_policies',
    `requires_two_step boolean not null,
    primary key (tenant_id)`,
  )}

  ${tenantTable(
    'authenticators',
    `person_id integer not null,
    secret text not null,
    confirmed_at timestamptz,
    last_period integer not null default 0,
    primary key (tenant_id, person_id),
    ${foreignKey('person_id', 'people', 'cascade')}`,
  )}

  ${tenantTable(
    'recovery_codes',
    `person_id integer not null,
    code_hash text not null,
    primary key (tenant_id, person_id, code_hash),
    ${foreignKey('person_id', 'people', 'cascade')}`,
  )}

  ${tenantTable(
    'pending_sign_ins',
    `ticket_hash text not null,
    person_id integer not null,
    method text not null,
    expires_at timestamptz not null,
    primary key (tenant_id, ticket_hash),
    ${foreignKey('person_id', 'people', 'cascade')}`,
  )}
  create index on pending_sign_ins (tenant_id, person_id);

  -- Asked on every request, so it is a function, which keeps its plan.
  create or replace function must_set_up_two_step(person integer, person_role text)
  returns boolean language plpgsql stable as $$ begin
    if person is null or person_role not in ('captain', 'initiative-manager', 'admin') then
      return false;
    end if;

    return exists (select from access_policies where requires_two_step) and not exists (
      select from authenticators where person_id = person and confirmed_at is not null);
  end $$;

  ${tenantTable(
    'sso_connections',
    `label text not null,
    issuer text not null,
    client_id text not null,
    client_secret text not null,
    hosted_domain text not null,
    is_only_way boolean not null,
    primary key (tenant_id)`,
  )}

  ${tenantTable(
    'sso_attempts',
    `ticket_hash text not null,
    state text not null,
    nonce text not null,
    verifier text not null,
    destination text,
    expires_at timestamptz not null,
    primary key (tenant_id, ticket_hash)`,
  )}
  create index on sso_attempts (tenant_id, expires_at);

  ${tenantTable(
    'sso_identities',
    `person_id integer not null,
    subject text not null,
    primary key (tenant_id, person_id),
    ${foreignKey('person_id', 'people', 'cascade')}`,
  )}

  ${tenantTable(
    'api_keys',
    `${ID},
    name text not null,
    secret_hash text not null,
    ending text not null,
    scopes text[] not null,
    created_at timestamptz not null,
    expires_at timestamptz not null,
    last_used_at timestamptz,
    revoked_at timestamptz,
    unique (tenant_id, secret_hash)`,
  )}

  alter table audit_log
    add column key_id integer,
    add ${foreignKey('key_id', 'api_keys')},
    add constraint one_actor check (actor_id is null or key_id is null);
`;
