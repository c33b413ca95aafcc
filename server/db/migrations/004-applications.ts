import { foreignKey, ID, tenantTable } from './ddl';

// Counted afresh and never added to, so that it is right in whatever order a backup's rows arrive.
// Whoever writes a booking holds its activity's lock, or a count could overwrite a newer one.
const seatCounts = `
  create or replace function count_seats() returns trigger language plpgsql as $$
  declare
    activity integer;
    counts jsonb;
  begin
    for activity in
      select distinct activity_id from slots where id = any(array(select slot_id from changed)) order by 1
    loop
      select coalesce(jsonb_object_agg(id, seats) filter (where seats > 0), '{}') into counts
      from slots, lateral (
        select sum(party_size) as seats from bookings where slot_id = slots.id and state = 'seated') as taken
      where activity_id = activity;

      update activities set seated = counts where id = activity and seated <> counts;
    end loop;

    return null;
  end $$;
  ${Object.entries({ insert: 'new', update: 'new', delete: 'old' })
    .map(
      ([event, rows]) => `
  create trigger count_seats_on_${event} after ${event} on bookings referencing ${rows} table as changed
    for each statement execute function count_seats();`,
    )
    .join('')}`;

export const applications = `
  ${tenantTable(
    'applications',
    `${ID},
    activity_id integer not null,
    person_id integer not null,
    status smallint not null check (status between 0 and 8),
    comment text not null,
    answers jsonb not null,
    accepted_terms text not null,
    applied_at timestamptz not null,
    pending_confirmation text check (pending_confirmation in ('consent', 'dates')),
    is_archived boolean not null default false,
    constraint one_application_each unique (tenant_id, person_id, activity_id),
    ${foreignKey('activity_id', 'activities')},
    ${foreignKey('person_id', 'people')}`,
  )}
  create index on applications (tenant_id, activity_id, status);
  create index on applications (tenant_id, applied_at, id);
  create index on applications (tenant_id, applied_at, id) include (activity_id) where status in (0, 1);

  ${tenantTable(
    'bookings',
    `${ID},
    application_id integer not null,
    slot_id integer not null,
    state text not null check (state in ('requested', 'seated', 'waiting', 'released')),
    party_size smallint not null default 1 check (party_size > 0),
    -- People who wait together share a number. It stays while a promoted party awaits its review.
    line_number integer check (line_number is not null or state <> 'waiting'),
    attendance text check (attendance in ('attended', 'no-show')),
    booked_at timestamptz not null,
    unique (tenant_id, application_id, slot_id),
    ${foreignKey('application_id', 'applications', 'cascade')},
    ${foreignKey('slot_id', 'slots')}`,
  )}
  create index on bookings (tenant_id, application_id) include (booked_at) where state = 'requested';
  create index on bookings (tenant_id, slot_id, state) include (party_size);
  ${seatCounts}`;
