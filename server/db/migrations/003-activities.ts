import { fileKey, foreignKey, ID, revisedBy, revisedByPart, tenantTable } from './ddl';

// Servers remember an activity by its revision. Triggers renew it, so that no command can forget to.
const revisions = `
  create or replace function revise_activity() returns trigger language plpgsql as $$ begin
    new.revision = gen_random_uuid();
    return new;
  end $$;
  create trigger revise before update on activities for each row
    when (old.seated = new.seated) execute function revise_activity();
  ${['locations', 'slots', 'questions', 'activity_filter_values'].map(revisedByPart).join('')}
  ${revisedBy('causes', 'update', 'cause_id = new.id')}
  ${revisedBy('organizations', 'update', 'new.id in (organization_id, origin_id)')}`;

export const activities = `
  ${tenantTable(
    'causes',
    `${ID},
    title text not null,
    cover text not null,
    unique (tenant_id, title)`,
  )}

  ${tenantTable(
    'activities',
    `${ID},
    revision uuid not null default gen_random_uuid(),
    -- The taken seats of each slot, by its id. A trigger on bookings counts them, and nothing else writes it.
    seated jsonb not null default '{}',
    title text not null,
    sort_title text collate "C" not null,
    search_text text not null,
    short_description text not null,
    description text not null,
    terms_and_conditions text not null,
    requirements text not null,
    cause_id integer,
    organization_id integer,
    origin_id integer,
    type text not null,
    participants text not null,
    sdg_id smallint not null check (sdg_id between 0 and 17),
    shifts text[] not null,
    url_donar text not null,
    url_donar_name text not null,
    hidden_button boolean not null,
    is_premium boolean not null,
    requires_contract boolean not null check (organization_id is not null or not requires_contract),
    photo text,
    thumbnail text,
    alternative_type text not null,
    color_alternative_type text not null,
    status smallint not null check (status between 0 and 4),
    -- False where a manager has set the status.
    follows_dates boolean not null,
    cancelled_at timestamptz check (cancelled_at is null or status in (3, 4)),
    cancellation_message text not null default '',
    acceptance text not null check (acceptance in ('review', 'automatic')),
    modality text not null check (modality in ('in_person', 'remote', 'hybrid')),
    deadline date,
    continuous_activity boolean not null,
    -- The span of its slots, kept here so that lists sort by an index.
    starts_at timestamptz,
    ends_at timestamptz,
    estimated_minutes smallint check (estimated_minutes > 0 and estimated_minutes % 15 = 0),
    automate_hours_calculation boolean not null,
    created_at timestamptz not null,
    ${foreignKey('cause_id', 'causes', 'set null (cause_id)')},
    ${foreignKey('organization_id', 'organizations')},
    ${foreignKey('origin_id', 'organizations')},
    ${fileKey('photo')},
    ${fileKey('thumbnail')}`,
  )}
  create index on activities (tenant_id, status, starts_at, id);
  create index on activities (tenant_id, starts_at, id) where status in (1, 2);
  create index on activities (tenant_id, created_at, id);
  create index on activities (tenant_id, id) where cancelled_at is not null;
  create index on activities (tenant_id, organization_id);
  create index on activities (tenant_id, origin_id) where origin_id is not null;
  create index on activities (tenant_id, sdg_id);
  create index on activities (tenant_id, alternative_type);

  ${tenantTable(
    'activity_organisers',
    `person_id integer not null,
    activity_id integer not null,
    primary key (tenant_id, person_id, activity_id),
    ${foreignKey('person_id', 'people')},
    ${foreignKey('activity_id', 'activities', 'cascade')}`,
  )}
  create index on activity_organisers (tenant_id, activity_id);

  ${tenantTable(
    'locations',
    `${ID},
    activity_id integer not null,
    position smallint not null,
    address text not null,
    latitude double precision,
    longitude double precision,
    ${foreignKey('activity_id', 'activities', 'cascade')}`,
  )}
  create index on locations (tenant_id, activity_id, position);

  ${tenantTable(
    'slots',
    `${ID},
    activity_id integer not null,
    location_id integer,
    starts_at timestamptz,
    ends_at timestamptz check (ends_at > starts_at),
    quota integer not null check (quota >= 0),
    ${foreignKey('activity_id', 'activities', 'cascade')},
    ${foreignKey('location_id', 'locations', 'set null (location_id)')}`,
  )}
  create index on slots (tenant_id, activity_id);

  ${tenantTable(
    'questions',
    `${ID},
    section text not null,
    activity_id integer,
    position smallint not null,
    name text not null,
    type text not null check (type in ('text', 'select', 'selectM', 'range', 'url')),
    is_required boolean not null,
    options jsonb not null,
    ${foreignKey('activity_id', 'activities', 'cascade')}`,
  )}
  create index on questions (tenant_id, activity_id, section, position);

  ${tenantTable(
    'custom_filters',
    `${ID},
    position smallint not null,
    title text not null`,
  )}

  ${tenantTable(
    'filter_values',
    `${ID},
    filter_id integer not null,
    position smallint not null,
    value text not null,
    -- An address names a value without its filter.
    unique (tenant_id, value) deferrable initially deferred,
    ${foreignKey('filter_id', 'custom_filters', 'cascade')}`,
  )}

  ${tenantTable(
    'activity_filter_values',
    `activity_id integer not null,
    value_id integer not null,
    primary key (tenant_id, activity_id, value_id),
    ${foreignKey('activity_id', 'activities', 'cascade')},
    ${foreignKey('value_id', 'filter_values', 'cascade')}`,
  )}

  ${tenantTable(
    'recordings',
    `${ID},
    activity_id integer not null,
    name text not null,
    day date not null,
    url text not null,
    ${foreignKey('activity_id', 'activities', 'cascade')}`,
  )}
  create index on recordings (tenant_id, activity_id, day);

  ${tenantTable(
    'donation_interests',
    `activity_id integer not null,
    person_id integer not null,
    created_at timestamptz not null,
    primary key (tenant_id, activity_id, person_id),
    ${foreignKey('activity_id', 'activities', 'cascade')},
    ${foreignKey('person_id', 'people', 'cascade')}`,
  )}

  ${revisions}`;
