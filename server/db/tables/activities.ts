import type { Generated, GeneratedAlways } from 'kysely';

import type { Question } from '@contract/api/questions';
import type { Acceptance, ActivityStatus, Modality, Shift } from '@contract/rules/activities';
import type { ProfileSection } from '@contract/rules/profile-questions';
import type { QuestionType } from '@contract/rules/questions';
import type { Cover, TagColor } from '@contract/theme';

import type { Day, Instant, Json } from './columns';

export type QuestionSection = 'application' | 'survey' | ProfileSection;

export interface ActivityTables {
  causes: { id: GeneratedAlways<number>; title: string; cover: Cover };

  activities: {
    id: GeneratedAlways<number>;
    revision: GeneratedAlways<string>;
    /** The taken seats of each slot that has any, by its id. */
    seated: GeneratedAlways<Record<string, number>>;
    title: string;
    sort_title: string;
    search_text: string;
    short_description: string;
    description: string;
    terms_and_conditions: string;
    requirements: string;
    cause_id: number | null;
    organization_id: number | null;
    origin_id: number | null;
    type: string;
    participants: string;
    sdg_id: number;
    shifts: Shift[];
    url_donar: string;
    url_donar_name: string;
    hidden_button: boolean;
    is_premium: boolean;
    requires_contract: boolean;
    photo: string | null;
    thumbnail: string | null;
    follows_dates: boolean;
    cancelled_at: Instant | null;
    cancellation_message: Generated<string>;
    alternative_type: string;
    color_alternative_type: TagColor;
    status: ActivityStatus;
    acceptance: Acceptance;
    modality: Modality;
    deadline: Day | null;
    continuous_activity: boolean;
    starts_at: Instant | null;
    ends_at: Instant | null;
    estimated_minutes: number | null;
    automate_hours_calculation: boolean;
    has_slots: Generated<boolean>;
    minimum_age: number | null;
    created_at: Instant;
  };

  activity_organisers: { person_id: number; activity_id: number };

  custom_filters: { id: GeneratedAlways<number>; position: number; title: string };

  filter_values: {
    id: GeneratedAlways<number>;
    filter_id: number;
    position: number;
    value: string;
  };

  activity_filter_values: { activity_id: number; value_id: number };

  recordings: {
    id: GeneratedAlways<number>;
    activity_id: number;
    name: string;
    day: Day;
    url: string;
  };

  donation_interests: { activity_id: number; person_id: number; created_at: Instant };

  locations: {
    id: GeneratedAlways<number>;
    activity_id: number;
    position: number;
    address: string;
    latitude: number | null;
    longitude: number | null;
  };

  slots: {
    id: GeneratedAlways<number>;
    activity_id: number;
    location_id: number | null;
    starts_at: Instant | null;
    ends_at: Instant | null;
    quota: number;
    title: Generated<string>;
    cancellation_message: Generated<string>;
    cancelled_at: Instant | null;
  };

  questions: {
    id: GeneratedAlways<number>;
    section: QuestionSection;
    activity_id: number | null;
    position: number;
    name: string;
    type: QuestionType;
    is_required: boolean;
    options: Json<Question['options']>;
  };
}
