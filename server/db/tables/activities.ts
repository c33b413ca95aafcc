import type { GeneratedAlways } from 'kysely';

import type { Question } from '@contract/api/questions';
import type { Acceptance, ActivityStatus, Modality } from '@contract/rules/activities';
import type { ProfileSection } from '@contract/rules/profile-questions';
import type { QuestionType } from '@contract/rules/questions';
import type { Cover, TagColor } from '@contract/theme';

import type { Day, Instant, Json } from './columns';

export type QuestionSection = 'application' | ProfileSection;

export interface ActivityTables {
  causes: { id: GeneratedAlways<number>; title: string; cover: Cover };

  activities: {
    id: GeneratedAlways<number>;
    revision: GeneratedAlways<string>;
    title: string;
    sort_title: string;
    search_text: string;
    short_description: string;
    description: string;
    terms_and_conditions: string;
    cause_id: number | null;
    organization_id: number | null;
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
    created_at: Instant;
  };

  activity_organisers: { person_id: number; activity_id: number };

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
