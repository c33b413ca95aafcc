import { foreignKey, ID, tenantTable } from './ddl';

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
    title text not null,
    sort_title text collate "C" not null,
    search_text text not null,
    short_description text not null,
    description text not null,
    terms_and_conditions text not null,
    cause_id integer,
    organization_id integer,
    alternative_type text not null,
    color_alternative_type text not null,
    status smallint not null check (status between 0 and 4),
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
    ${foreignKey('organization_id', 'organizations')}`,
  )}
  create index on activities (tenant_id, status, starts_at, id);
  create index on activities (tenant_id, organization_id);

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
  create index on questions (tenant_id, activity_id, section, position);`;
