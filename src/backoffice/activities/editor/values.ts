import {
  type QuestionValues,
  toQuestionDraft,
  toQuestionValues,
} from '@/backoffice/questions/model';
import { problemsWith } from '@/ui/form/validation';
import type { Activity } from '@contract/api/activities';
import { type NewActivity, newActivity } from '@contract/api/admin/activities';
import type { Problems } from '@contract/problems';
import { ActivityStatus, defaultAcceptance, planProblems } from '@contract/rules/activities';
import type { Tenant } from '@contract/tenant-settings';
import { isInstant } from '@contract/time';
import { fromWallClock, toWallClock } from '@contract/wall-clock';

export type LocationValues = Partial<Activity['locations'][number]> & {
  key: string;
  address: string;
};

/** An activity as the editor's controls hold it. The names are the API's, so its errors find their fields. */
export function toValues(tenant: Tenant, activity: Activity | undefined) {
  const wallClock = (instant?: string | null) =>
    instant ? toWallClock(tenant.time_zone, instant) : '';
  const fields: QuestionValues[] = activity?.form.fields.map(toQuestionValues) ?? [];
  const locations: LocationValues[] =
    activity?.locations.map((place) => ({ ...place, key: String(place.id) })) ?? [];

  return {
    title: activity?.title ?? '',
    short_description: activity?.short_description ?? '',
    description: activity?.description ?? '',
    terms_and_conditions: activity?.terms_and_conditions ?? '',
    cause_id: String(activity?.cause?.id ?? ''),
    organization_id: String(activity?.beneficiary?.id ?? ''),
    alternative_type: activity?.alternative_type ?? '',
    color_alternative_type: activity?.color_alternative_type ?? 'brand',
    status: activity?.status ?? ActivityStatus.draft,
    acceptance: activity?.acceptance ?? defaultAcceptance(tenant),
    modality: activity?.modality ?? 'in_person',
    deadline: activity?.deadline ?? '',
    continuous_activity: activity?.continuous_activity ?? false,
    activity_from: wallClock(activity?.activity_from),
    activity_to: wallClock(activity?.activity_to),
    estimated_hours: String(activity?.estimated_hours ?? ''),
    quota: String(activity?.quota || ''),
    locations,
    form: { fields },
  };
}

export type ActivityValues = ReturnType<typeof toValues>;

const numberOrNull = (typed: string) =>
  typed.trim() === '' ? null : Number(typed.replace(',', '.'));

export function toActivity(tenant: Tenant, values: ActivityValues) {
  // A half-typed year passes as it is, for the schema to refuse.
  const instant = (wallClock: string) =>
    isInstant(`${wallClock}Z`) ? fromWallClock(tenant.time_zone, wallClock) : wallClock || null;

  return {
    ...values,
    cause_id: numberOrNull(values.cause_id),
    organization_id: numberOrNull(values.organization_id),
    deadline: values.deadline || null,
    activity_from: instant(values.activity_from),
    activity_to: instant(values.activity_to),
    estimated_hours: numberOrNull(values.estimated_hours),
    quota: numberOrNull(values.quota) ?? 0,
    locations: values.locations.map(({ id, address, location_lat, location_lng }) => ({
      id,
      address,
      location_lat,
      location_lng,
    })),
    form: { fields: values.form.fields.map(toQuestionDraft) },
  } satisfies NewActivity;
}

export function problemsOf(tenant: Tenant, values: ActivityValues): Problems {
  const activity = toActivity(tenant, values);

  return { ...problemsWith(newActivity, activity), ...planProblems(activity) };
}
