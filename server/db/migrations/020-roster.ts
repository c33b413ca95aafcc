import { fileKey, foreignKey, ID, tenantTable } from './ddl';

export const roster = `
  alter table people
    add workplace text not null default '',
    add is_delisted boolean not null default false,
    add signs_in_by_number boolean not null default false;

  ${tenantTable(
    'absences',
    `person_id integer not null,
    from_day date not null,
    until_day date not null check (until_day > from_day),
    primary key (tenant_id, person_id, from_day),
    ${foreignKey('person_id', 'people', 'cascade')}`,
  )}

  alter table hour_entries add import_key text;
  create unique index imported_once on hour_entries (tenant_id, person_id, import_key)
    where import_key is not null;

  -- Only a table's owner may analyze it, and transactions may run as a lesser role.
  create or replace function refresh_statistics() returns void
  language plpgsql security definer set search_path from current as $$ begin
    analyze (skip_locked) people, person_words, profiles, hour_entries,
      activities, slots, applications, bookings;
  end $$;

  ${tenantTable(
    'imports',
    `${ID},
    kind text not null check (kind in ('roster', 'hours')),
    state text not null check (state in ('reading', 'refused', 'ready', 'applying', 'done')),
    author_id integer,
    confirmer_id integer,
    file text,
    file_name text not null,
    revision integer not null default 0,
    progress real not null default 0,
    choices jsonb not null default '{}',
    layout jsonb,
    findings jsonb,
    counts jsonb,
    fingerprint text,
    failure jsonb,
    deactivates_missing boolean not null default false,
    created_at timestamptz not null,
    -- When what it still holds about people is removed.
    expires_at timestamptz,
    ${foreignKey('author_id', 'people')},
    ${foreignKey('confirmer_id', 'people')},
    ${fileKey('file')}`,
  )}

  ${tenantTable(
    'import_rows',
    `import_id integer not null,
    position integer not null,
    outcome text not null,
    person_id integer,
    cells jsonb not null,
    previous jsonb,
    is_returning boolean not null,
    faults jsonb,
    primary key (tenant_id, import_id, position),
    ${foreignKey('import_id', 'imports', 'cascade')},
    ${foreignKey('person_id', 'people', 'cascade')}`,
  )}
  create index on import_rows (tenant_id, person_id) where person_id is not null;

  ${tenantTable(
    'import_headings',
    `kind text not null,
    heading text not null,
    field text not null,
    primary key (tenant_id, kind, heading)`,
  )}

  ${tenantTable(
    'waiting_invitations',
    `person_id integer not null,
    kind text not null check (kind in ('invitation', 'reminder')),
    primary key (tenant_id, person_id),
    ${foreignKey('person_id', 'people', 'cascade')}`,
  )}
  create index on mails (tenant_id, person_id, id) where kind in ('invitation', 'reminder');

  ${tenantTable(
    'activation_codes',
    `person_id integer not null,
    code_hash text not null,
    expires_at timestamptz not null,
    primary key (tenant_id, person_id),
    ${foreignKey('person_id', 'people', 'cascade')}`,
  )}`;
