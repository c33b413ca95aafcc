import { sql } from 'kysely';

import { fullNameIn } from '../people';

/** Who, and in which activity, for the row of a table that an entry is about. */
const partIn = (table: 'applications' | 'hour_entries') => sql<string | null>`(
  select ${fullNameIn()} || ' · ' || activities.title
  from ${sql.table(table)} as part
  join people on people.id = part.person_id
  join activities on activities.id = part.activity_id
  where part.id = audit_log.subject_id)`;

/** The `when` clauses that name the entries about someone's part in an activity. An export has other ids. */
export const NAMED_PARTS = sql`
  when audit_log.kind ~ '^(agreement|application|attendance|certificate)[.](?!exported)' then ${partIn('applications')}
  when audit_log.kind ~ '^hours[.](?!exported)' then ${partIn('hour_entries')}`;
