import type { Activity } from '@contract/api/activities';
import type { ActivityChanges } from '@contract/api/admin/activities';
import { lengthOf } from '@contract/fields';
import { problem } from '@contract/problems';
import {
  ACTIVITY_LIMITS,
  ActivityStatus,
  defaultAcceptance,
  SHIFTS,
} from '@contract/rules/activities';
import { toMinutes } from '@contract/rules/hours';
import type { Tenant } from '@contract/tenant-settings';
import { sortKey } from '@contract/text';

import { invalid } from '../../refusal';
import { sanitizeRichText } from '../../rich-text';
import { searchTextOf } from './tags';

/** Everything that a manager decides about an activity and that a copy of it keeps. */
export type Plan = Required<Omit<ActivityChanges, 'recordings' | 'organiser_ids'>>;

export function blankPlan(tenant: Tenant): Plan {
  return {
    title: '',
    short_description: '',
    description: '',
    terms_and_conditions: '',
    requirements: '',
    cause_id: null,
    organization_id: null,
    origin_id: null,
    type: '',
    participants: '',
    sdg_id: 0,
    shifts: [],
    url_donar: '',
    url_donar_name: '',
    hidden_button: false,
    is_premium: false,
    requires_contract: false,
    filter_value_ids: [],
    alternative_type: '',
    color_alternative_type: 'brand',
    status: ActivityStatus.draft,
    acceptance: defaultAcceptance(tenant),
    modality: 'in_person',
    deadline: null,
    continuous_activity: false,
    activity_from: null,
    activity_to: null,
    estimated_hours: null,
    automate_hours_calculation: false,
    quota: 0,
    minimum_age: null,
    locations: [],
    form: { fields: [] },
    survey: { fields: [] },
  };
}

export function planOf(activity: Activity): Plan {
  return {
    ...activity,
    cause_id: activity.cause?.id ?? null,
    organization_id: activity.beneficiary?.id ?? null,
    origin_id: activity.origin.id,
  };
}

/** Cleaning escapes characters, and text that outgrew the limit that way could not be saved again. */
function cleanDescription(description: string): string {
  const clean = sanitizeRichText(description);
  const max = ACTIVITY_LIMITS.description;

  if (lengthOf(clean) > max) throw invalid({ description: problem('too_long', { max }) });

  return clean;
}

export function columnsOf(plan: Plan) {
  return {
    title: plan.title,
    sort_title: sortKey(plan.title),
    search_text: searchTextOf(plan),
    short_description: plan.short_description,
    description: cleanDescription(plan.description),
    terms_and_conditions: plan.terms_and_conditions,
    requirements: plan.requirements,
    cause_id: plan.cause_id,
    organization_id: plan.organization_id,
    origin_id: plan.origin_id,
    type: plan.type,
    participants: plan.participants,
    sdg_id: plan.sdg_id,
    url_donar: plan.url_donar,
    url_donar_name: plan.url_donar_name,
    hidden_button: plan.hidden_button,
    is_premium: plan.is_premium,
    requires_contract: plan.requires_contract,
    shifts: SHIFTS.filter((shift) => plan.shifts.includes(shift)),
    alternative_type: plan.alternative_type,
    color_alternative_type: plan.color_alternative_type,
    status: plan.status,
    acceptance: plan.acceptance,
    modality: plan.modality,
    deadline: plan.deadline,
    continuous_activity: plan.continuous_activity,
    starts_at: plan.activity_from === null ? null : new Date(plan.activity_from),
    ends_at: plan.activity_to === null ? null : new Date(plan.activity_to),
    estimated_minutes: plan.estimated_hours ? toMinutes(plan.estimated_hours) : null,
    automate_hours_calculation: plan.automate_hours_calculation,
    minimum_age: plan.minimum_age,
  };
}
