import { foreignKey, ID, tenantTable } from './ddl';

export const hours = `
  ${tenantTable(
    'hour_entries',
    `${ID},
    person_id integer not null,
    activity_id integer not null,
    -- Set on automatic hours, which pay for a slot as a whole.
    slot_id integer,
    day date not null,
    minutes smallint not null check (minutes between 15 and 1440 and minutes % 15 = 0),
    commentary text not null,
    paid_time boolean not null,
    answers jsonb not null,
    source text not null,
    state text not null check (state in ('pending', 'validated', 'rejected', 'voided')),
    validator_id integer,
    reason text,
    revision integer not null default 1,
    -- The person as they were that day, so that a later move does not rewrite past reports.
    area text not null,
    region text not null,
    company text not null,
    person_kind text not null,
    created_at timestamptz not null,
    constraint automatic_has_slot check ((slot_id is not null) = (source in ('attendance', 'survey'))),
    constraint nobody_validates_their_own check (validator_id <> person_id),
    constraint only_validated_has_validator check (validator_id is null or state = 'validated'),
    constraint refusal_has_reason check (reason is not null or state in ('pending', 'validated')),
    ${foreignKey('person_id', 'people')},
    ${foreignKey('activity_id', 'activities')},
    ${foreignKey('slot_id', 'slots')},
    ${foreignKey('validator_id', 'people')}`,
  )}
  create unique index credited_once on hour_entries (tenant_id, slot_id, person_id)
    where slot_id is not null and state in ('pending', 'validated');
  create index on hour_entries (tenant_id, person_id, day);
  create index on hour_entries (tenant_id, activity_id, person_id);
  create index on hour_entries (tenant_id, state, created_at, id) include (person_id, activity_id);
  create index on hour_entries (tenant_id, created_at, id);

  ${tenantTable(
    'hour_corrections',
    `${ID},
    entry_id integer not null,
    manager_id integer,
    previous_day date not null,
    previous_minutes smallint not null,
    previous_validator_id integer,
    reason text not null,
    created_at timestamptz not null,
    ${foreignKey('entry_id', 'hour_entries')},
    ${foreignKey('manager_id', 'people')},
    ${foreignKey('previous_validator_id', 'people')}`,
  )}
  create index on hour_corrections (tenant_id, entry_id, id);`;
