import { foreignKey, tenantTable } from './ddl';

export const shifts = `
  alter table activities
    -- It offers shifts. Otherwise it has one slot, which nobody sees.
    add column has_slots boolean not null default false,
    add column minimum_age smallint check (minimum_age > 0);

  alter table activity_messages
    add column slot_id integer,
    add ${foreignKey('slot_id', 'slots', 'set null (slot_id)')};

  -- Given up by itself, and not with its application.
  alter table bookings
    add column is_dropped boolean not null default false check (state = 'released' or not is_dropped);

  alter table slots
    add column title text not null default '',
    add column cancellation_message text not null default '',
    add column cancelled_at timestamptz;

  ${tenantTable(
    'slot_leads',
    `slot_id integer not null,
    person_id integer not null,
    primary key (tenant_id, slot_id, person_id),
    ${foreignKey('slot_id', 'slots', 'cascade')},
    ${foreignKey('person_id', 'people', 'cascade')}`,
  )}
  create index on slot_leads (tenant_id, person_id);

  alter table applications
    add column whole_series boolean not null default false,
    -- The application of whoever booked this one as a part of their family.
    add column booked_with integer,
    add ${foreignKey('booked_with', 'applications')};`;
