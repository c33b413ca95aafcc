import type { PersonalData, profileApi } from '@contract/api/profile';
import type { InputOf } from '@contract/endpoint';
import { problem, type Problems } from '@contract/problems';
import { MANAGED_FIELDS } from '@contract/rules/profile';
import { personalFormOf, personalProblems } from '@contract/rules/profile-form';

import { type Actor, requirePerson } from '../../actor';
import { lockPerson } from '../../db/locks';
import type { Tx } from '../../db/tx';
import { refuseProblems } from '../../refusal';
import { requestEmailChange } from '../accounts';
import { updatePerson } from '../people';
import { saveAddress } from '../places';
import { placeAfter } from './place';
import { loadPersonal } from './queries';
import { recordProfile } from './record';

type Input = InputOf<typeof profileApi.save>;
type Stored = Awaited<ReturnType<typeof loadPersonal>>;

function differing<Fields extends object>(
  given: Fields | undefined,
  stored: Fields,
): Partial<Fields> {
  const changed: Partial<Fields> = {};

  for (const field in stored) {
    if (given?.[field] !== undefined && given[field] !== stored[field])
      changed[field] = given[field];
  }

  return changed;
}

/** In the groups that were read and posted back, only what differs is a change. */
function changesIn(input: Input, stored: Stored): PersonalData {
  return {
    ...differing(input.volunteeringFields, stored.volunteeringFields),
    ...input,
    volunteering_optional_fields: {
      ...differing(input.volunteeringOptionalFields, stored.volunteeringOptionalFields),
      ...input.volunteering_optional_fields,
    },
  };
}

function readOnlyProblems(input: Input, changes: PersonalData, stored: Stored): Problems {
  const { role_name, employee_number, age } = stored;
  const optional = differing(
    changes.volunteering_optional_fields,
    stored.volunteeringOptionalFields,
  );

  const touched = [
    ...Object.keys(differing<Input>(input, { role_name, employee_number, age })),
    ...MANAGED_FIELDS.filter((field) => field in optional).map(
      (field) => `volunteering_optional_fields.${field}`,
    ),
  ];

  return Object.fromEntries(touched.map((field) => [field, problem('read_only_field')]));
}

async function check(tx: Tx, input: Input, changes: PersonalData, stored: Stored): Promise<void> {
  const companies = await tx.db.selectFrom('companies').select('title').execute();
  const form = personalFormOf(tx.tenant, stored, companies.length > 0);

  // A company that an admin set, or that has left the catalogue, may be kept.
  const offered = [stored.volunteeringFields.company, ...companies.map(({ title }) => title)];

  refuseProblems({
    ...(changes.company !== undefined &&
      !offered.includes(changes.company) && { company: problem('not_an_option') }),
    ...personalProblems(form, tx.today, changes, stored.volunteeringFields),
    ...readOnlyProblems(input, changes, stored),
  });
}

/** Saves the personal form. Each column is named here, so nothing else can be reached through it. */
export async function savePersonal(tx: Tx, actor: Actor, input: Input): Promise<void> {
  const { id } = requirePerson(actor);

  await lockPerson(tx, id);
  const stored = await loadPersonal(tx, id);
  const changes = changesIn(input, stored);

  await check(tx, input, changes, stored);

  const { name, surname, birthday, id_type, id_number, phone_number, mobile_number, company } =
    changes;
  await updatePerson(tx, id, {
    name,
    surname,
    birthday,
    id_type,
    id_number,
    phone_number,
    mobile_number,
    company,
  });

  const { gender, marital_status, linkedin_url, portfolio_url, curriculum_url } = changes;
  await recordProfile(tx, id, {
    gender,
    marital_status,
    linkedin_url,
    portfolio_url,
    curriculum_url,
    ...changes.volunteering_optional_fields,
    ...(await placeAfter(changes, stored.volunteeringFields)),
  });

  if (changes.address !== undefined) await saveAddress(tx, id, changes.address);

  if (input.email && input.email !== stored.email) await requestEmailChange(tx, id, input.email);
  else if (input.pending_email === null && stored.pending_email !== null)
    await updatePerson(tx, id, { pending_email: null });
}
