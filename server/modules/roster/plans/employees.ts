import { sql } from 'kysely';

import { birthdayProblems } from '@contract/rules/profile';
import { fold, fullName } from '@contract/text';

import { inBatches } from '../../../batches';
import { isAnyOf } from '../../../db/lists';
import type { Tx } from '../../../db/tx';
import { tidy } from '../../../sheets/cells';
import { isActive, isAdmin } from '../../people';
import { selectRoster, STORED_FIELDS, type StoredField } from '../queries';
import { addFault, soundValue } from '../reading/lines';
import { checkArticulators } from './articulators';
import type { Plan, PlannedLine, Planner } from './plan';
import { writeEmployees } from './write-employees';

/** People give these themselves where their employer has none, so a blank cell does not erase them. */
const KEPT_IF_BLANK: readonly StoredField[] = ['email', 'birthday'];

function faultRepeats(lines: PlannedLine[], field: 'employee_number' | 'email'): void {
  const firstRows = new Map<string, number>();

  for (const line of lines) {
    const value = soundValue(line, field);
    if (value === undefined) continue;

    const row = firstRows.get(value);

    if (row === undefined) firstRows.set(value, line.row);
    else addFault(line, { code: `${field}_repeated`, values: { row }, field });
  }
}

/** The lengths of the stored numbers that begin with a zero. */
async function paddedLengths({ db }: Tx): Promise<number[]> {
  const rows = await db
    .selectFrom('people')
    .select(sql<number>`length(employee_number)`.as('length'))
    .distinct()
    .where('employee_number', 'like', '0%')
    .execute();

  return rows.map(({ length }) => length);
}

/** The numbers that would read like this one if a spreadsheet dropped their zeros. */
const paddings = (number: string, lengths: number[]) =>
  lengths.filter((length) => length > number.length).map((length) => number.padStart(length, '0'));

async function loadKnown(tx: Tx, lines: PlannedLine[], lengths: number[]) {
  const load = (column: string, values: string[]) =>
    selectRoster(tx)
      .select(['kind', 'employee_id', 'is_delisted', isActive(tx).as('isActive')])
      .where(isAnyOf(column, values))
      .execute();

  const numbers = lines.flatMap(({ cells: { employee_number: number = '' } }) => [
    number,
    ...paddings(number, lengths),
  ]);
  const numbered = await load('employee_number', numbers);
  const byEmail = new Map(numbered.map((person) => [person.email, person]));

  const otherEmails = lines.flatMap(({ cells: { email } }) =>
    email && !byEmail.has(email) ? email : [],
  );
  for (const person of await load('email', otherEmails)) byEmail.set(person.email, person);

  return {
    byNumber: new Map(numbered.map((each) => [each.employee_number, each])),
    byEmail,
    lengths,
  };
}

type Known = Awaited<ReturnType<typeof loadKnown>>;
type Stored = NonNullable<ReturnType<Known['byEmail']['get']>>;

/** Someone who registered before the roster came is the same person, and gets their number from it. */
const awaitsNumber = ({ employee_number, employee_id, kind }: Stored) =>
  employee_number === null && employee_id === null && ['employee', 'collaborator'].includes(kind);

function noteChanges(line: PlannedLine, person: Stored): void {
  for (const field of STORED_FIELDS) {
    const given = line.cells[field];
    const stored = person[field] ?? '';

    if (given === undefined || given === stored || given === tidy(stored)) continue;
    if (given === '' && KEPT_IF_BLANK.includes(field)) continue;

    line.previous = { ...line.previous, [field]: stored };
  }

  line.isReturning = !person.isActive && person.is_delisted;
}

function planLine({ today }: Tx, line: PlannedLine, { byNumber, byEmail, lengths }: Known): void {
  const { employee_number: number = '', email = '', name = '', surname = '' } = line.cells;
  const numberHolder = byNumber.get(number);
  const emailHolder = byEmail.get(email);

  const namesake = paddings(number, lengths)
    .map((padded) => byNumber.get(padded))
    .find((twin) => twin && fold(fullName(twin)) === fold(fullName({ name, surname })));
  const person = numberHolder ?? namesake ?? emailHolder;

  // A faulty row still shows that its person has not left.
  line.personId = person?.id;
  if (line.faults) return;

  const needed = (['employee_number', 'name', 'surname'] as const).filter((field) =>
    person ? line.cells[field] === '' : !line.cells[field],
  );
  for (const field of needed) addFault(line, { code: 'required', field });

  const { birthday } = birthdayProblems(today, line.cells.birthday);
  if (birthday) addFault(line, { ...birthday, field: 'birthday' });
  if (line.faults) return;

  if (!numberHolder && namesake) {
    const values = { stored: namesake.employee_number ?? '' };

    addFault(line, { code: 'number_lost_zeros', values, field: 'employee_number' });
  } else if (
    emailHolder &&
    (numberHolder ? emailHolder.id !== person?.id : !awaitsNumber(emailHolder))
  ) {
    addFault(line, { code: 'email_of_another', field: 'email' });
  } else if (person) {
    noteChanges(line, person);
  } else {
    line.isNew = true;
  }
}

async function findAbsent(tx: Tx, lines: PlannedLine[]): Promise<Plan['absent']> {
  const present = new Set(lines.map(({ personId }) => personId));

  const employees = await tx.db
    .selectFrom('people')
    .select(['id', isAdmin.as('isFlagged')])
    .where('kind', '=', 'employee')
    .where('employee_number', 'is not', null)
    .where(isActive(tx))
    .orderBy('sort_name')
    .orderBy('id')
    .execute();

  return employees
    .filter(({ id }) => !present.has(id))
    .map(({ id, isFlagged }) => ({ id, outcome: isFlagged ? 'flagged' : 'missing' }));
}

export const planEmployees: Planner = async (transact, lines) => {
  faultRepeats(lines, 'employee_number');
  faultRepeats(lines, 'email');

  const lengths = await transact(paddedLengths);

  await inBatches(lines, (batch) =>
    transact(async (tx) => {
      const known = await loadKnown(tx, batch, lengths);

      for (const line of batch) planLine(tx, line, known);
    }),
  );
  await checkArticulators(transact, lines);

  const absent = await transact((tx) => findAbsent(tx, lines));
  const nameless = lines.find((line) => !line.personId && !soundValue(line, 'employee_number'));

  return {
    lines,
    absent,
    newActivities: [],
    namelessRow: nameless?.row ?? null,
    write: (writing) => writeEmployees(writing, lines, absent),
  };
};
