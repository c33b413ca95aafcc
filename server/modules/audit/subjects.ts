import { sql } from 'kysely';

import type { AuditAction, AuditSubject } from '@contract/rules/audit';

import type { RecordTable } from '../../db/records';
import type { AuditKind } from './kinds';

/** The table whose id an entry's `subject_id` is. Null where it is about a setting or a whole list. */
const TABLES = {
  activity: 'activities',
  agreement: 'applications',
  application: 'applications',
  attempts: 'applications',
  attendance: 'applications',
  audit: null,
  banner: 'banners',
  case: 'moderation_cases',
  catalogue: null,
  cause: 'causes',
  certificate: 'applications',
  chat: 'chat_messages',
  comment: 'comments',
  company: 'companies',
  contract: 'contracts',
  experience: 'survey_responses',
  filter: 'custom_filters',
  guide: 'guides',
  hours: 'hour_entries',
  impact: null,
  import: 'imports',
  initiative: 'initiatives',
  key: 'api_keys',
  mail: 'mails',
  message: 'activity_messages',
  organization: 'organizations',
  person: 'people',
  plan: 'plans',
  post: 'posts',
  proposal: 'activities',
  questions: null,
  rate: null,
  registration: 'registrations',
  report: null,
  representative: 'organizations',
  request: 'privacy_requests',
  room: 'activities',
  roster: null,
  shift: 'slots',
  signatory: null,
  skill: 'skills',
  sso: null,
  tag: 'tags',
  template: null,
  tenant: null,
  tutorial: 'tutorials',
  twoStep: null,
} as const satisfies Record<AuditSubject, RecordTable | null>;

export type AuditedTable = NonNullable<(typeof TABLES)[AuditSubject]>;

/** The kinds that differ from the rest of their subject. */
const EXCEPTIONS: Partial<Record<AuditKind, AuditedTable | null>> = {
  'agreement.exported': 'people',
  'certificate.exported': 'people',
  'hours.exported': 'people',
  'plan.described': null,
  'sso.unlinked': 'people',
  'twoStep.reset': 'people',
};

/** The `subjectId` of an entry about many records, where its kind is otherwise about one. */
export const NO_RECORD = 0;

export const ENTRY_SUBJECT = sql<AuditSubject>`split_part(kind, '.', 1)`;
export const ENTRY_ACTION = sql<AuditAction>`split_part(kind, '.', 2)`;

const branchesOf = (tables: Record<string, string | null>) =>
  sql.join(
    Object.entries(tables).map(([key, table]) => sql`when ${sql.lit(key)} then ${sql.lit(table)}`),
    sql` `,
  );

/** The table of the record that a row of `audit_log` is about, if it is about one. */
export const ENTRY_TABLE = sql<AuditedTable | null>`case when subject_id <> ${sql.lit(NO_RECORD)} then
  case kind ${branchesOf(EXCEPTIONS)} else case ${ENTRY_SUBJECT} ${branchesOf(TABLES)} end end end`;
