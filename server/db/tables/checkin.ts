import type { GeneratedAlways } from 'kysely';

import type { MarkKind } from '@contract/rules/marks';

import type { Instant } from './columns';

export interface CheckinTables {
  attendance_marks: {
    id: GeneratedAlways<number>;
    slot_id: number;
    person_id: number;
    kind: MarkKind;
    marked_at: Instant;
    key: string | null;
  };
}
