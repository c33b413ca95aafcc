import { foreignKey, tenantTable } from './ddl';

export const shifts = `
  alter table slots
    add column title text not null default '',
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

  -- The application of whoever booked this one as a part of their family.
  alter table applications
    add column booked_with integer,
    add ${foreignKey('booked_with', 'applications')};`;
