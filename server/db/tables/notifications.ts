import type { Generated, GeneratedAlways } from 'kysely';

import type { MailTopic, MessageKind, NotificationKind } from '@contract/rules/notifications';

import type { Instant } from './columns';

export interface DigestCounts {
  applications: number;
  urgent: number;
  hours: number;
}

export interface NotificationTables {
  routine_runs: { name: string; period: string };

  activity_messages: {
    id: GeneratedAlways<number>;
    activity_id: number;
    author_id: number | null;
    kind: MessageKind;
    slot_id: number | null;
    body: string;
    recipients: number;
    undelivered_ids: number[];
    created_at: Instant;
  };

  notifications: {
    id: GeneratedAlways<number>;
    person_id: number;
    kind: NotificationKind;
    activity_id: number | null;
    slot_id: number | null;
    message_id: number | null;
    entry_id: number | null;
    actor_id: number | null;
    subject_id: number | null;
    counts: DigestCounts | null;
    created_at: Instant;
    read_at: Instant | null;
    is_dismissed: Generated<boolean>;
  };

  muted_topics: { person_id: number; topic: MailTopic };
}
