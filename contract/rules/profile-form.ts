import type { PersonalData } from '../api/profile';
import { lengthOf } from '../fields';
import { can, type RoleName } from '../permissions';
import { problem, type Problems } from '../problems';
import { type Flag, hasFlag } from '../tenant';
import { hasLocalities } from './places';
import { birthdayProblems, PROFILE_LIMITS } from './profile';

interface Flagged {
  flags: readonly Flag[];
}

interface Subject {
  role_name: RoleName;
  email: string | null;
}

/** Which variant of the personal form a person gets. */
export function personalFormOf(
  tenant: Flagged,
  { role_name, email }: Subject,
  hasCompanies: boolean,
) {
  const isRestricted =
    hasFlag(tenant, 'restricted_volunteers') && !can(tenant, role_name, 'backoffice.enter');

  return {
    isRestricted,
    isMexican: isRestricted && hasFlag(tenant, 'volunteering_fields'),
    // Staff who were activated by a printed code have no email, and may go on without one.
    needsEmail: email !== null,
    asksCompany: hasCompanies,
    asksAddress: !hasFlag(tenant, 'state_select'),
    asksState: hasFlag(tenant, 'state_select') || hasFlag(tenant, 'locality'),
    asksLocality: hasFlag(tenant, 'locality'),
  };
}

export type PersonalForm = ReturnType<typeof personalFormOf>;

export const FIFTH_FIELD = 'volunteering_optional_fields.optional_field_five';

export function requiredFields(form: PersonalForm, countryId: number | null | undefined) {
  return {
    name: true,
    surname: true,
    email: form.needsEmail,
    birthday: form.isRestricted,
    gender: true,
    marital_status: true,
    id_type: true,
    id_number: true,
    phone_number: form.isMexican,
    company: form.asksCompany,
    address: form.asksAddress,
    country_id: form.asksState,
    state_id: form.asksState,
    geolocation_cessi_id: form.asksLocality && !!countryId && hasLocalities(countryId),
    [FIFTH_FIELD]: form.isMexican,
  };
}

const isBlank = (value: unknown) =>
  value === null || (typeof value === 'string' && value.trim() === '');

/** What is wrong with some changes to `stored`, beyond their format. An absent field is not judged. */
export function personalProblems(
  form: PersonalForm,
  today: string,
  changes: PersonalData,
  stored: PersonalData = {},
): Problems {
  const given = new Map<string, unknown>([
    ...Object.entries(changes),
    [FIFTH_FIELD, changes.volunteering_optional_fields?.optional_field_five],
  ]);

  const blanks = Object.entries(requiredFields(form, changes.country_id ?? stored.country_id))
    .filter(([field, isRequired]) => isRequired && isBlank(given.get(field)))
    .map(([field]) => [field, problem('required')]);

  const touchesPhones = changes.phone_number !== undefined || changes.mobile_number !== undefined;
  const phones = [
    changes.phone_number ?? stored.phone_number,
    changes.mobile_number ?? stored.mobile_number,
  ];
  const lacksPhone = form.isRestricted && touchesPhones && !phones.some((each) => each?.trim());

  return {
    ...Object.fromEntries(blanks),
    ...(lacksPhone && !form.isMexican && { phone_number: problem('phone_needed') }),
    ...birthdayProblems(today, changes.birthday),
  };
}

/** A talent catalogue shows both texts to others, so it asks for more of them. */
export function talentProblems(
  tenant: Flagged,
  talent: { title?: string; short_description?: string },
): Problems {
  const isCatalogued = hasFlag(tenant, 'catalogTalents');
  const problems: Problems = {};

  for (const field of ['title', 'short_description'] as const) {
    const text = talent[field]?.trim();

    if (text === '' && (isCatalogued || field === 'title')) problems[field] = problem('required');

    if (text && isCatalogued && lengthOf(text) < PROFILE_LIMITS.talentMin) {
      problems[field] = problem('too_short', { min: PROFILE_LIMITS.talentMin });
    }
  }

  return problems;
}
