import { foreignKey, tenantTable } from './ddl';

export const talents = `
  alter table people add column is_listed boolean not null default false,
    add column is_public boolean not null default false;

  -- A search is answered from these alone, and reads whole rows only for the page that it shows.
  create index listed_by_id on people (tenant_id, id)
    include (sort_name, last_active_day) where is_listed;
  create index listed_by_name on people (tenant_id, sort_name, id)
    include (last_active_day) where is_listed;
  -- The words of someone listed say how they sort and until when, so a search by name reads no person.
  alter table person_words add listed_as text collate "C", add listed_until date;
  create index listed_words on person_words (tenant_id, word)
    include (person_id, listed_as, listed_until) where listed_as is not null and word !~ '[@0-9]';
  create index on profiles (tenant_id, country_id, person_id);
  create index on profiles (tenant_id, state_id, person_id);
  create index on profiles (tenant_id, locality_id, person_id);

  ${tenantTable(
    'profile_likes',
    `profile_id integer not null,
    person_id integer not null,
    primary key (tenant_id, profile_id, person_id),
    constraint not_of_oneself check (profile_id <> person_id),
    ${foreignKey('profile_id', 'people', 'cascade')},
    ${foreignKey('person_id', 'people', 'cascade')}`,
  )}
  create index on profile_likes (tenant_id, person_id);

  ${tenantTable('talent_intros', `intro text not null, primary key (tenant_id)`)}`;
