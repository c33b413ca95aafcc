import { problem, type Problems } from '../problems';
import { type Flag, hasFlag } from '../tenant';
import type { Tenant } from '../tenant-settings';
import { hasLocalities } from './places';

export const GENDERS = [
  'Masculino',
  'Femenino',
  'No binario',
  'Prefiero no decirlo',
  'Otro',
] as const;

export type Gender = (typeof GENDERS)[number];

export const MARITAL_STATUSES = ['Soltero', 'Casado', 'Viudo', 'Divorciado'] as const;

export type MaritalStatus = (typeof MARITAL_STATUSES)[number];

/** People see these two, and only an admin sets them. */
export const MANAGED_FIELDS = ['optional_field_one', 'optional_field_two'] as const;

export const OWN_OPTIONAL_FIELDS = [
  'optional_field_three',
  'optional_field_four',
  'optional_field_five',
] as const;

export type OptionalField = (typeof MANAGED_FIELDS | typeof OWN_OPTIONAL_FIELDS)[number];

export const PROFILE_LIMITS = {
  talentMin: 6,
  title: 100,
  description: 420,
  optionalField: 100,
} as const;

export const EARLIEST_BIRTHDAY = '1900-01-01';

/** The Sustainable Development Goals. */
export const SDGS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17] as const;

export const SDG_COUNT = SDGS.length;

export const SKILL_SCORE = { min: 0, passing: 7, max: 10 } as const;

export function skillStanding(evaluation: number | null) {
  if (evaluation === null) return 'pending';

  return evaluation >= SKILL_SCORE.passing ? 'validated' : 'rejected';
}

/** Whole years. Someone born on 29 February turns a year older on 1 March. */
export function ageOn(today: string, birthday: string): number {
  const years = Number(today.slice(0, 4)) - Number(birthday.slice(0, 4));

  return today.slice(5) < birthday.slice(5) ? years - 1 : years;
}

export function birthdayProblems(today: string, birthday: string | null | undefined): Problems {
  if (!birthday) return {};
  if (birthday > today) return { birthday: problem('birthday_in_future') };

  return birthday < EARLIEST_BIRTHDAY ? { birthday: problem('day_format') } : {};
}

/** An optional field is shown once the tenant has given it a name. */
export function labelledFields<Field extends OptionalField>(
  labels: Tenant['optional_field_labels'],
  fields: readonly Field[],
) {
  return fields.flatMap((name) => {
    const label = labels?.[name];

    return label ? [{ name, label }] : [];
  });
}

const EXPECTED_FIELDS = [
  'birthday',
  'gender',
  'id_type',
  'id_number',
  'marital_status',
  'phone_number',
] as const;

export const MISSABLE_FIELDS = [
  ...EXPECTED_FIELDS,
  'linkedin_url',
  'geolocation_cessi_id',
] as const;

export type MissableField = (typeof MISSABLE_FIELDS)[number];

/** What the reminder asks for. Either number counts as a phone. */
export function missingProfileFields(
  tenant: { flags: readonly Flag[] },
  profile: Record<MissableField | 'mobile_number', string | number | null> & {
    country_id: number | null;
  },
): MissableField[] {
  const known = { ...profile, phone_number: profile.phone_number || profile.mobile_number };
  const expected: MissableField[] = [...EXPECTED_FIELDS];

  if (hasFlag(tenant, 'expect_linkedin')) expected.push('linkedin_url');
  if (
    hasFlag(tenant, 'locality') &&
    (profile.country_id === null || hasLocalities(profile.country_id))
  )
    expected.push('geolocation_cessi_id');

  return expected.filter((field) => !known[field]);
}
