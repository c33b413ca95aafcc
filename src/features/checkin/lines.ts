import type { DeviceMark, Listed, Receipt, Roll } from '@contract/api/checkin';
import { afterMark, UNMARKED } from '@contract/rules/marks';
import { fold, fullName, sortKey } from '@contract/text';

/** A mark that waits on this device. */
export interface Queued {
  /** Who made it. Nobody else's session may send it. */
  ownerId: number;
  slotId: number;
  mark: DeviceMark;
  /** Whom it is about. A refusal has to say so even when they are no longer on the list. */
  name: string;
  /** Why the server refused it. It then waits to be retried or dismissed. */
  refusal?: string;
}

/** Someone on a list, as this device knows them. A walk-in that the server has yet to see has no id. */
export interface Line extends Omit<Listed, 'person_id' | 'name' | 'surname' | 'pass_code'> {
  subject: Pick<DeviceMark, 'person_id' | 'follows'>;
  name: string;
  /** The name as a search compares it. */
  folded: string;
  isUnsent: boolean;
}

export const keyOf = ({ person_id, follows }: Line['subject']) => String(person_id ?? follows);

export const STAGES = ['expected', 'present', 'left', 'absent'] as const;

export type Stage = (typeof STAGES)[number];

export function stageOf({ attendance, left_at }: Line): Stage {
  if (attendance === 'attended') return left_at ? 'left' : 'present';

  return attendance ? 'absent' : 'expected';
}

const knownLines = new WeakMap<Listed, Line>();

/** The same line for the same person, so that one mark redraws one row. */
function lineOf(person: Listed): Line {
  const known = knownLines.get(person);
  if (known) return known;

  const name = fullName(person);
  const subject = { person_id: person.person_id };
  const line = { ...person, subject, name, folded: fold(name), isUnsent: false };
  knownLines.set(person, line);

  return line;
}

/** The server's list with this device's unsent marks on top. Walk-ins that only it knows of come first. */
export function linesOf(roll: Roll, unsent: Queued[]): Line[] {
  const walkIns = new Map<string, Line>();
  const listed = new Map(roll.people.map(lineOf).map((line) => [keyOf(line.subject), line]));

  for (const { mark, name } of unsent) {
    const { kind, at, person_id } = mark;
    const subject = person_id ? { person_id } : { follows: mark.follows ?? mark.key };
    const key = keyOf(subject);

    if (kind === 'walk-in' && !listed.has(key)) {
      const blank = { ...UNMARKED, area: '', marked_at: null, hours: null };

      walkIns.set(key, {
        ...blank,
        subject,
        name,
        folded: fold(name),
        is_walk_in: true,
        isUnsent: true,
      });
    }

    const lines = listed.has(key) ? listed : walkIns;
    const line = lines.get(key);
    if (!line) continue;

    const presence = afterMark(line, { kind: kind === 'walk-in' ? 'in' : kind, at });
    lines.set(key, { ...line, ...presence, marked_at: at, isUnsent: true });
  }

  return [...walkIns.values(), ...listed.values()].filter(
    (line) => !(line.is_walk_in && line.isUnsent && line.attendance === null),
  );
}

/** A list with what the server said of some marks. */
export function withReceipt(roll: Roll, { accepted, people }: Receipt): Roll {
  const marked = new Set(accepted.map(({ person_id }) => person_id));

  const sorted = [...roll.people.filter(({ person_id }) => !marked.has(person_id)), ...people]
    .map((person) => ({ person, key: sortKey(fullName(person)) }))
    .sort((one, other) => {
      if (one.key === other.key) return one.person.person_id - other.person.person_id;

      return one.key < other.key ? -1 : 1;
    });

  return { ...roll, people: sorted.map(({ person }) => person) };
}
