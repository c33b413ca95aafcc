// Names are looked up when an entry is read, so an erased person's entries show none.

import { type RawBuilder, sql } from 'kysely';

import { type AuditedTable, ENTRY_TABLE } from '../audit';
import { fullNameIn } from '../people';

/** A value of the row of a table that has an id. */
const valueIn = (table: string, value: RawBuilder<unknown>, id: string) =>
  sql<string | null>`(select ${value} from ${sql.table(table)} where id = ${sql.ref(id)})`;

const personWith = (id: string) => valueIn('people', fullNameIn(), id);
const activityWith = (id: string) => valueIn('activities', sql`title`, id);

/** Who, and in which activity. */
const partIn = (table: 'applications' | 'hour_entries') =>
  sql`${personWith(`${table}.person_id`)} || ' · ' || ${activityWith(`${table}.activity_id`)}`;

const partWith = (id: string) => valueIn('applications', partIn('applications'), id);

const TITLE = sql`title`;

/** What a row of each table is called. Without a name, or once it is gone, its number shows. */
const NAMES: Record<AuditedTable, RawBuilder<unknown> | null> = {
  activities: TITLE,
  activity_messages: null,
  api_keys: sql`name`,
  applications: partIn('applications'),
  banners: TITLE,
  causes: TITLE,
  chat_messages: null,
  comments: null,
  companies: TITLE,
  contracts: partWith('contracts.application_id'),
  custom_filters: TITLE,
  guides: TITLE,
  hour_entries: partIn('hour_entries'),
  imports: sql`file_name`,
  initiatives: TITLE,
  mails: null,
  moderation_cases: null,
  organizations: sql`business_name`,
  people: fullNameIn(),
  plans: personWith('plans.person_id'),
  posts: TITLE,
  privacy_requests: personWith('privacy_requests.person_id'),
  registrations: fullNameIn('registrations'),
  skills: TITLE,
  slots: sql`concat_ws(' · ', ${activityWith('slots.activity_id')}, nullif(title, ''))`,
  survey_responses: partWith('survey_responses.application_id'),
  tags: TITLE,
  tutorials: TITLE,
};

const LOOKUPS = Object.entries(NAMES).flatMap(([table, name]) =>
  name ? [sql`when ${sql.lit(table)} then ${valueIn(table, name, 'audit_log.subject_id')}`] : [],
);

/** What a row of `audit_log` is about, or nothing for a setting or a whole list. */
export const RECORD_NAME = sql<string>`case when ${ENTRY_TABLE} is null then ''
  else coalesce(case ${ENTRY_TABLE} ${sql.join(LOOKUPS, sql` `)} end, '#' || subject_id) end`;

export const ACTOR_NAME = sql<string | null>`coalesce(${personWith('audit_log.actor_id')},
  'API · ' || ${valueIn('api_keys', sql`name`, 'audit_log.key_id')})`;
