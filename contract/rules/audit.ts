import type audit from '@i18n/es/audit.json';
import type privacy from '@i18n/es/privacy.json';

/** What an entry of the audit trail can be about. An entry's kind is `subject.action`. */
export const AUDIT_SUBJECTS = [
  'activity',
  'agreement',
  'application',
  'attempts',
  'attendance',
  'audit',
  'banner',
  'case',
  'catalogue',
  'cause',
  'certificate',
  'chat',
  'comment',
  'company',
  'contract',
  'experience',
  'filter',
  'guide',
  'hours',
  'impact',
  'import',
  'initiative',
  'key',
  'mail',
  'message',
  'organization',
  'person',
  'plan',
  'post',
  'proposal',
  'questions',
  'rate',
  'registration',
  'report',
  'representative',
  'request',
  'room',
  'roster',
  'shift',
  'signatory',
  'skill',
  'sso',
  'tag',
  'template',
  'tenant',
  'tutorial',
  'twoStep',
] as const;

export type AuditSubject = (typeof AUDIT_SUBJECTS)[number];

/** Deriving it from the wording means that no entry can lack its words. */
export type AuditAction = keyof typeof privacy.audit.actions;

export type AuditDetail = keyof typeof audit.details;
