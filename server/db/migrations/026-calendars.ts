import { foreignKey, tenantTable } from './ddl';

/** Counts the changes to a row that a calendar would show. `shown` lists them, of `$` as the row. */
const counted = (table: string, shown: string) => `
  alter table ${table} add column calendar_changes integer not null default 0;
  create trigger count_calendar_change before update on ${table} for each row
    when ((${shown.replaceAll('$', 'old')}) is distinct from (${shown.replaceAll('$', 'new')}))
    execute function count_calendar_change();`;

export const calendars = `
  create or replace function count_calendar_change() returns trigger language plpgsql as $$ begin
    new.calendar_changes := old.calendar_changes + 1;
    return new;
  end $$;

  -- An event's SEQUENCE is the sum of these counts, so that no command can forget to raise it.
  ${counted('activities', '$.title, $.short_description, $.modality, $.cancelled_at, $.continuous_activity')}
  ${counted('slots', '$.title, $.starts_at, $.ends_at, $.location_id, $.cancelled_at')}
  ${counted('bookings', `$.state = 'seated'`)}

  create or replace function count_address_change() returns trigger language plpgsql as $$ begin
    update slots set calendar_changes = calendar_changes + 1 where location_id = new.id;
    return null;
  end $$;
  create trigger count_address_change after update on locations for each row
    when ((old.address, old.latitude, old.longitude) is distinct from (new.address, new.latitude, new.longitude))
    execute function count_address_change();

  ${tenantTable(
    'calendar_feeds',
    `person_id integer not null,
    token_hash text not null,
    created_at timestamptz not null,
    primary key (tenant_id, person_id),
    unique (tenant_id, token_hash),
    ${foreignKey('person_id', 'people', 'cascade')}`,
  )}

  alter table notifications add slot_id integer,
    add ${foreignKey('slot_id', 'slots', 'cascade')};
  create index on notifications (tenant_id, slot_id, person_id) where slot_id is not null;
  create index on slots (tenant_id, starts_at);`;
