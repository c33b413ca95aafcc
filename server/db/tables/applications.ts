import type { Generated, GeneratedAlways } from 'kysely';

import type { KeptAnswer } from '@contract/api/questions';
import type { ApplicationStatus, Attendance, Confirmation } from '@contract/rules/applications';
import type { BookingState } from '@contract/rules/shifts';

import type { Instant, Json } from './columns';

export interface ApplicationTables {
  applications: {
    id: GeneratedAlways<number>;
    activity_id: number;
    person_id: number;
    status: ApplicationStatus;
    comment: string;
    answers: Json<KeptAnswer[]>;
    accepted_terms: string;
    applied_at: Instant;
    pending_confirmation: Confirmation | null;
    is_archived: Generated<boolean>;
    booked_with: number | null;
    guardian_consent_at: Instant | null;
    whole_series: Generated<boolean>;
  };

  bookings: {
    id: GeneratedAlways<number>;
    application_id: number;
    slot_id: number;
    state: BookingState;
    party_size: Generated<number>;
    attendance: Attendance | null;
    line_number: number | null;
    is_dropped: Generated<boolean>;
    booked_at: Instant;
  };
}
