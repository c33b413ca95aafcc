import { foreignKey, ID, tenantTable } from './ddl';

export const checkin = `
  ${tenantTable(
    'attendance_marks',
    `${ID},
    slot_id integer not null,
    person_id integer not null,
    kind text not null check (kind in ('in', 'out', 'back', 'absent', 'clear')),
    marked_at timestamptz not null,
    -- Given by the device that made it, so that sending it again adds nothing.
    key text,
    unique (tenant_id, slot_id, key),
    ${foreignKey('slot_id', 'slots', 'cascade')},
    ${foreignKey('person_id', 'people', 'cascade')}`,
  )}
  create index on attendance_marks (tenant_id, person_id, slot_id);

  -- A walk-in's booking has size 0: it takes nobody's seat.
  alter table bookings
    drop constraint bookings_party_size_check,
    add check (party_size >= 0);`;
