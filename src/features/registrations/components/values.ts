import { answerProblems, type AnswerValues, toAnswers } from '@/features/questions/model';
import { problemsWith } from '@/ui/form/validation';
import type { Question } from '@contract/api/questions';
import { type Registration, registration } from '@contract/api/registrations';
import { ID_TYPES, type PersonKind } from '@contract/person';
import { problem, type Problems } from '@contract/problems';
import { registrationProblems } from '@contract/rules/registrations';
import type { Tenant } from '@contract/tenant-settings';

/** The dialog's form is the short one: no phone, and no kind of person. */
export type Variant = 'page' | 'organization' | 'dialog';

const KINDS: Record<Variant, PersonKind> = {
  page: 'employee',
  organization: 'representative',
  dialog: 'collaborator',
};

export function blankValues(variant: Variant) {
  const customFields: AnswerValues = {};

  return {
    name: '',
    surname: '',
    email: '',
    phone: '',
    collaborator_type: KINDS[variant],
    employee_number: '',
    bussiness_name: '',
    id_type: '',
    id_number: '',
    customFields,
    captcha: '',
  };
}

export type Values = ReturnType<typeof blankValues>;

export const asksForNumber = (kind: PersonKind, isRequired: boolean) =>
  isRequired || kind === 'employee' || kind === 'family';

export function toRegistration(
  values: Values,
  questions: Question[],
  isNumberRequired: boolean,
): Registration {
  const {
    name,
    surname,
    email,
    phone,
    bussiness_name,
    id_number,
    collaborator_type: kind,
  } = values;

  return {
    name,
    surname,
    email,
    phone,
    bussiness_name,
    id_number,
    collaborator_type: kind,
    is_it_family: kind === 'family',
    user_type: kind === 'representative' ? 'initiative-manager' : 'user',
    employee_number: asksForNumber(kind, isNumberRequired) ? values.employee_number : '',
    id_type: ID_TYPES.find((type) => type === values.id_type),
    customFields: toAnswers(questions, values.customFields),
  };
}

interface Context {
  tenant: Tenant;
  variant: Variant;
  questions: Question[];
}

export function problemsOf(
  values: Values,
  request: Registration,
  { tenant, variant, questions }: Context,
): Problems {
  return {
    ...problemsWith(registration, { ...request, customFields: [] }),
    ...(variant !== 'dialog' && values.phone.trim() === '' && { phone: problem('required') }),
    ...registrationProblems(tenant, request),
    ...answerProblems('customFields', questions, values.customFields),
    ...(values.captcha === '' && {
      captcha: problem(variant === 'dialog' ? 'captcha_incomplete' : 'captcha_required'),
    }),
  };
}
