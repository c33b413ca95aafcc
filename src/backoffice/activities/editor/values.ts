import {
  type QuestionValues,
  toQuestionDraft,
  toQuestionValues,
} from '@/backoffice/questions/model';
import type { PlaceValue } from '@/features/places/model';
import { typedAmount } from '@/ui/form/amount';
import { imageProblems, type ImageValue } from '@/ui/form/ImageField';
import { problemsWith } from '@/ui/form/validation';
import {
  type EditableActivity,
  type NewActivity,
  newActivity,
  type Organiser,
} from '@contract/api/admin/activities';
import type { Problems } from '@contract/problems';
import { ActivityStatus, defaultAcceptance, planProblems } from '@contract/rules/activities';
import type { Tenant } from '@contract/tenant-settings';
import { toWallClock, typedInstant } from '@contract/wall-clock';

export type LocationValues = PlaceValue & { key: string; id?: number };

export type RecordingValues = Record<'key' | 'name' | 'date' | 'url', string>;

const keyed = <Row extends { id: number }>(rows: Row[] = []) =>
  rows.map((row) => ({ ...row, key: String(row.id) }));

/**
 * An activity as the editor's controls hold it. The names are the API's, so its errors find their
 * fields. A new one starts with its author as organiser.
 */
export function toValues(
  tenant: Tenant,
  author: Organiser,
  activity: EditableActivity | undefined,
) {
  const wallClock = (instant?: string | null) =>
    instant ? toWallClock(tenant.time_zone, instant) : '';
  const questions = (section: 'form' | 'survey'): QuestionValues[] =>
    activity?.[section].fields.map(toQuestionValues) ?? [];

  const locations: LocationValues[] = keyed(activity?.locations);
  const recordings: RecordingValues[] = keyed(activity?.recordings);
  const photo: { image: ImageValue } = { image: activity?.description_image ?? null };

  return {
    ...photo,
    title: activity?.title ?? '',
    short_description: activity?.short_description ?? '',
    description: activity?.description ?? '',
    terms_and_conditions: activity?.terms_and_conditions ?? '',
    requirements: activity?.requirements ?? '',
    cause_id: String(activity?.cause?.id ?? ''),
    organization_id: String(activity?.beneficiary?.id ?? ''),
    origin_id: String(activity?.origin.id ?? ''),
    type: activity?.type ?? '',
    participants: activity?.participants ?? '',
    sdg_id: String(activity?.sdg_id || ''),
    shifts: activity?.shifts ?? [],
    url_donar: activity?.url_donar ?? '',
    url_donar_name: activity?.url_donar_name ?? '',
    hidden_button: activity?.hidden_button ?? false,
    is_premium: activity?.is_premium ?? false,
    requires_contract: activity?.requires_contract ?? false,
    filter_value_ids: activity?.filter_value_ids.map(String) ?? [],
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
    automate_hours_calculation: activity?.automate_hours_calculation ?? false,
    quota: String(activity?.quota || ''),
    minimum_age: String(activity?.minimum_age ?? ''),
    locations,
    form: { fields: questions('form') },
    survey: { fields: questions('survey') },
    recordings,
    organiser_ids: activity?.organisers ?? [author],
  };
}

export type ActivityValues = ReturnType<typeof toValues>;

export function toActivity(tenant: Tenant, values: ActivityValues) {
  const instant = (wallClock: string) => typedInstant(tenant.time_zone, wallClock) || null;

  return {
    ...values,
    // The photo travels apart.
    image: undefined,
    cause_id: Number(values.cause_id) || null,
    organization_id: Number(values.organization_id) || null,
    origin_id: Number(values.origin_id) || null,
    sdg_id: Number(values.sdg_id),
    filter_value_ids: values.filter_value_ids.map(Number),
    deadline: values.deadline || null,
    activity_from: instant(values.activity_from),
    activity_to: instant(values.activity_to),
    estimated_hours: typedAmount(values.estimated_hours),
    quota: typedAmount(values.quota) ?? 0,
    minimum_age: typedAmount(values.minimum_age),
    locations: values.locations.map(({ id, address, location_lat, location_lng }) => ({
      id,
      address,
      location_lat,
      location_lng,
    })),
    form: { fields: values.form.fields.map(toQuestionDraft) },
    survey: { fields: values.survey.fields.map(toQuestionDraft) },
    recordings: values.recordings.map(({ name, date, url }) => ({ name, date, url })),
    organiser_ids: values.organiser_ids.map(({ id }) => id),
  } satisfies NewActivity & { image: undefined };
}

export function problemsOf(tenant: Tenant, values: ActivityValues): Problems {
  const activity = toActivity(tenant, values);

  return {
    ...problemsWith(newActivity, activity),
    ...planProblems(activity),
    ...imageProblems('image', values.image),
  };
}
