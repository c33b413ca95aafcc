import type { Selectable, SqlBool } from 'kysely';

import type { Activity } from '@contract/api/activities';
import type { Locale } from '@contract/locales';
import type { ActivityStatus } from '@contract/rules/activities';
import { isEnrolled } from '@contract/rules/applications';
import { toHours } from '@contract/rules/hours';

import type { Tables } from '../../db/tables';
import type { Tx } from '../../db/tx';
import { wordsFor } from '../../words';
import { fileUrl } from '../files';
import { occupiedQuota, type OfferedSlot, summariseSlots } from './seats';

type Outcome = 'waitlist_position' | 'attendance' | 'survey_answered';

export type Participation = Pick<Activity, Outcome> & { slot_ids: number[]; whole_series: boolean };

type Derived =
  | 'status_alias'
  | 'activity_from'
  | 'activity_to'
  | 'estimated_hours'
  | 'entity_origin_id'
  | 'activity_user_id'
  | 'description_image'
  | 'form'
  | 'survey'
  | 'image'
  | 'donate'
  | 'origin'
  | 'cancelled_at'
  | 'waitlisted'
  | 'occupied_quota'
  | 'slot_summary'
  | Outcome;

type ActivityRow = Omit<Activity, Derived> &
  Pick<
    Selectable<Tables['activities']>,
    | 'starts_at'
    | 'ends_at'
    | 'estimated_minutes'
    | 'photo'
    | 'thumbnail'
    | 'cancelled_at'
    | 'seated'
  > & {
    offered_slots: OfferedSlot[] | null;
    participation: Participation | null;
    origin: Activity['beneficiary'];
    survey_questions: Activity['survey']['fields'];
    application_id: number | null;
    questions: Activity['form']['fields'];
    /** Absent, it is presented as to someone who does not manage it. */
    is_managed?: SqlBool;
  };

export type Standing = Pick<
  ActivityRow,
  | 'seated'
  | 'application_id'
  | 'activity_user_status'
  | 'pending_confirmation'
  | 'premium_locked'
  | 'participation'
  | 'is_managed'
>;

const aliases = new Map<string, string>();

/** Looking a message up costs more than presenting the rest of a row, and these never change. */
function statusAlias(locale: Locale, status: ActivityStatus): string {
  const key = `${locale} ${status}`;
  const alias = aliases.get(key) ?? wordsFor(locale, 'activities')(`status.${status}`);
  aliases.set(key, alias);

  return alias;
}

// Field by field: spreading a row this wide was the costliest step of the busiest list.
export function presentActivity(
  { tenant, locale, now }: Tx,
  row: ActivityRow,
  standing: Standing = row,
): Activity {
  const isLive = isEnrolled(standing.activity_user_status);
  const position = standing.participation?.waitlist_position ?? null;
  const isWithheld = standing.premium_locked && !standing.is_managed;

  return {
    id: row.id,
    title: row.title,
    short_description: row.short_description,
    description: isWithheld ? '' : row.description,
    terms_and_conditions: row.terms_and_conditions,
    requirements: isWithheld ? '' : row.requirements,
    cause: row.cause,
    alternative_type: row.alternative_type,
    color_alternative_type: row.color_alternative_type,
    status: row.status,
    acceptance: row.acceptance,
    modality: row.modality,
    deadline: row.deadline,
    continuous_activity: row.continuous_activity,
    automate_hours_calculation: row.automate_hours_calculation,
    quota: row.quota,
    occupied_quota: occupiedQuota(standing.seated),
    slot_summary: summariseSlots(row.offered_slots, standing.seated, now, {
      slotIds: standing.participation?.slot_ids ?? [],
      isWholeSeries: isLive && !!standing.participation?.whole_series,
    }),
    minimum_age: row.minimum_age,
    beneficiary: row.beneficiary,
    locations: row.locations,
    activity_user_status: standing.activity_user_status,
    status_alias: row.cancelled_at
      ? wordsFor(locale, 'activities')('cancelled')
      : statusAlias(locale, row.status),
    activity_from: row.starts_at?.toISOString() ?? null,
    activity_to: row.ends_at?.toISOString() ?? null,
    estimated_hours: row.estimated_minutes && toHours(row.estimated_minutes),
    entity_origin_id: tenant.id,
    activity_user_id: isLive ? standing.application_id : null,
    type: row.type,
    participants: row.participants,
    sdg_id: row.sdg_id,
    shifts: row.shifts,
    url_donar: row.url_donar,
    url_donar_name: row.url_donar_name,
    guide_id: row.guide_id,
    hidden_button: row.hidden_button,
    is_premium: row.is_premium,
    requires_contract: row.requires_contract,
    premium_locked: standing.premium_locked,
    filter_value_ids: row.filter_value_ids,
    organization_type: row.organization_type,
    cancellation_message: row.cancellation_message,
    donate: row.url_donar !== '',
    origin: row.origin ?? { id: null, bussiness_name: tenant.name },
    cancelled_at: row.cancelled_at?.toISOString() ?? null,
    description_image: row.photo && fileUrl(tenant, row.photo),
    image: row.thumbnail && fileUrl(tenant, row.thumbnail),
    waitlisted: position !== null,
    waitlist_position: position,
    pending_confirmation: standing.pending_confirmation,
    attendance: standing.participation?.attendance ?? null,
    survey_answered: standing.participation?.survey_answered ?? false,
    survey: { fields: row.survey_questions },
    form: { fields: row.questions },
  };
}
