import type { adminStaffApi, PersonChanges } from '@contract/api/admin/staff';
import type { InputOf } from '@contract/endpoint';
import { type ErrorCode, problem } from '@contract/problems';

import type { Actor } from '../../actor';
import type { Tx } from '../../db/tx';
import { invalid } from '../../refusal';
import { audit } from '../audit';
import { setRepresented } from '../organizations';
import { createPerson, findPerson, lockActivePerson, updatePerson } from '../people';
import { invitePeople } from './invitations';
import { keepAnAdmin } from './last-admin';
import { showPerson } from './queries';

const refuse = (field: keyof PersonChanges, code: ErrorCode) => invalid({ [field]: problem(code) });

/** Absent stays absent, and empty becomes null. */
const orNull = (value: string | null | undefined) =>
  value === undefined ? undefined : value || null;

/** Checks what must be unique or must exist, and returns the columns to write. */
async function columnsOf(tx: Tx, changes: PersonChanges, selfId?: number) {
  const { name, surname, role, kind, area, region, company, workplace } = changes;
  const email = orNull(changes.email);
  const number = orNull(changes.employee_number);
  const relativeOf = orNull(changes.relative_of);

  const isSomeoneElse = (holder?: { id: number }) => holder !== undefined && holder.id !== selfId;

  if (email && isSomeoneElse(await findPerson(tx, { email }))) throw refuse('email', 'email_taken');

  if (number && isSomeoneElse(await findPerson(tx, { employee_number: number }))) {
    throw refuse('employee_number', 'employee_number_taken');
  }

  const employee = relativeOf
    ? await lockActivePerson(tx, { employee_number: relativeOf })
    : undefined;
  if (relativeOf && !isSomeoneElse(employee))
    throw refuse('relative_of', 'employee_number_unknown');

  const employeeId = relativeOf === undefined ? undefined : (employee?.id ?? null);

  return {
    name,
    surname,
    role,
    kind,
    area,
    region,
    company,
    workplace,
    email,
    employee_number: number,
    employee_id: employeeId,
  };
}

function checkFamily({
  employee_number,
  relative_of,
}: Pick<PersonChanges, 'employee_number' | 'relative_of'>): void {
  if (employee_number && relative_of) throw refuse('employee_number', 'relative_has_number');
}

export async function addPerson(
  tx: Tx,
  actor: Actor,
  input: InputOf<typeof adminStaffApi.create>,
): Promise<number> {
  const { name, surname, role = 'user', kind = input.relative_of ? 'family' : 'employee' } = input;

  checkFamily(input);
  if (input.invite && !input.email) throw refuse('email', 'required');

  const { id } = await createPerson(tx, {
    ...(await columnsOf(tx, input)),
    name,
    surname,
    role,
    kind,
  });

  if (role === 'initiative-manager') await setRepresented(tx, id, input.organization_id ?? null);
  await audit(tx, actor, [{ kind: 'person.created', subjectId: id, details: { role: [role] } }]);
  if (input.invite) await invitePeople(tx, actor, { ids: [id] });

  return id;
}

export async function editPerson(
  tx: Tx,
  actor: Actor,
  { id, ...changes }: InputOf<typeof adminStaffApi.update>,
): Promise<void> {
  const { data: current } = await showPerson(tx, id);
  const role = changes.role ?? current.role;

  checkFamily({
    employee_number: current.employee_number,
    relative_of: current.relative_of,
    ...changes,
  });

  if (
    changes.employee_number !== undefined &&
    !changes.employee_number &&
    current.relatives.length > 0
  ) {
    throw refuse('employee_number', 'number_has_relatives');
  }

  // An admin without an email could be left with no way to sign in.
  if (role !== 'admin' || orNull(changes.email) === null) await keepAnAdmin(tx, [id]);

  // A suspended relative's employee is inactive, and so could not be named anew.
  const relative_of = changes.relative_of === current.relative_of ? undefined : changes.relative_of;
  const columns = await columnsOf(tx, { ...changes, relative_of }, id);

  // Whoever asked for another email before must not be able to undo this one.
  const replacesEmail = columns.email !== undefined && columns.email !== current.email;

  await updatePerson(tx, id, { ...columns, ...(replacesEmail && { pending_email: null }) });

  if (role !== 'initiative-manager') await setRepresented(tx, id, null);
  else if (changes.organization_id !== undefined)
    await setRepresented(tx, id, changes.organization_id);

  await audit(tx, actor, [
    {
      kind: 'person.updated',
      subjectId: id,
      details: { fields: Object.keys(changes), role: [role] },
    },
  ]);
}
