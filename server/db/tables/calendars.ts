import type { Instant } from './columns';

export interface CalendarTables {
  calendar_feeds: { person_id: number; token_hash: string; created_at: Instant };
}
