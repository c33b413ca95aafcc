import type { IdType, PersonKind } from '../person';
import { problem, type Problems } from '../problems';
import { type Flag, hasFlag } from '../tenant';

interface Applicant {
  user_type?: string;
  is_it_family?: boolean;
  collaborator_type?: PersonKind;
  employee_number?: string;
  bussiness_name?: string;
  id_type?: IdType | null;
  id_number?: string;
}

/** The wire has three ways to say who someone is. */
export function kindOf({
  user_type,
  is_it_family,
  collaborator_type,
  employee_number,
}: Applicant): PersonKind {
  if (user_type === 'initiative-manager') return 'representative';
  if (is_it_family) return 'family';

  return collaborator_type ?? (employee_number ? 'employee' : 'collaborator');
}

/** The fields that a tenant requires of one kind of person, beyond name and email. */
export function requiredToRegister(tenant: { flags: readonly Flag[] }, kind: PersonKind) {
  return {
    bussiness_name: kind === 'representative',
    employee_number: hasFlag(tenant, 'employee_login') && kind !== 'representative',
    id_type: hasFlag(tenant, 'require_id_document'),
    id_number: hasFlag(tenant, 'require_id_document'),
  };
}

export function registrationProblems(
  tenant: { flags: readonly Flag[] },
  applicant: Applicant,
): Problems {
  const given = new Map(Object.entries(applicant));

  return Object.fromEntries(
    Object.entries(requiredToRegister(tenant, kindOf(applicant)))
      .filter(([field, isRequired]) => isRequired && !given.get(field))
      .map(([field]) => [field, problem('required')]),
  );
}
