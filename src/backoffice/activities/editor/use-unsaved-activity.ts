import { useTranslation } from 'react-i18next';

import { useTenant } from '@/store/hooks';
import { useImageAddress } from '@/ui/form/ImageField';
import type { Activity } from '@contract/api/activities';
import { isWebLink } from '@contract/fields';
import { ActivityStatus, planProblems, SHIFTS } from '@contract/rules/activities';
import { isDay, isInstant } from '@contract/time';

import { useCauses, useOrganizations } from './use-choices';
import { type ActivityValues, toActivity } from './values';

const NOT_APPLIED = {
  activity_user_id: null,
  activity_user_status: null,
  waitlisted: false,
  waitlist_position: null,
  pending_confirmation: null,
  attendance: null,
  survey_answered: false,
  premium_locked: false,
};

/** The activity that these values would publish. Whatever is still half typed is left out. */
export function useUnsavedActivity(
  values: ActivityValues,
  original: Activity | undefined,
): Activity {
  const { t } = useTranslation('editor');
  const tenant = useTenant();
  const causes = useCauses().data?.data ?? [];
  const { data: { data: organizations = [] } = {}, implied } = useOrganizations(original);
  const image = useImageAddress(values.image);

  const plan = toActivity(tenant, values);
  const instant = (typed: string | null) => (typed && isInstant(typed) ? typed : null);

  const beneficiary = organizations.find(({ id }) => id === plan.organization_id) ?? implied;
  const origin = [...organizations, original?.origin].find((each) => each?.id === plan.origin_id);
  const kept = original?.beneficiary?.id === plan.organization_id ? original : undefined;

  return {
    ...plan,
    ...NOT_APPLIED,
    id: original?.id ?? 0,
    guide_id: null,
    entity_origin_id: tenant.id,
    title: plan.title.trim() || t('preview.untitled'),
    status: plan.status === ActivityStatus.draft ? ActivityStatus.open : plan.status,
    status_alias: '',
    cancelled_at: original?.cancelled_at ?? null,
    cancellation_message: original?.cancellation_message ?? '',
    image,
    description_image: image,
    cause: causes.find(({ id }) => id === plan.cause_id) ?? null,
    origin: origin ?? { id: null, bussiness_name: tenant.name },
    beneficiary: beneficiary ?? kept?.beneficiary ?? null,
    organization_type: beneficiary?.type ?? kept?.organization_type ?? null,
    shifts: SHIFTS.filter((shift) => plan.shifts.includes(shift)),
    donate: isWebLink(plan.url_donar),
    deadline: plan.deadline && isDay(plan.deadline) ? plan.deadline : null,
    activity_from: instant(plan.activity_from),
    activity_to: planProblems(plan).activity_to ? null : instant(plan.activity_to),
    estimated_hours: plan.estimated_hours || null,
    quota: plan.quota || 0,
    occupied_quota: original?.occupied_quota ?? 0,
    slot_summary: original?.slot_summary ?? null,
    minimum_age: plan.minimum_age || null,
    locations: plan.locations.map((place, id) => ({ ...place, id })),
    form: { fields: [] },
    survey: { fields: [] },
  };
}
