import type { Attendance } from './applications';

/** `in` and `out` are arriving and leaving. `back` undoes a leaving, and `clear` everything. */
export const MARK_KINDS = ['in', 'out', 'back', 'absent', 'clear'] as const;

export type MarkKind = (typeof MARK_KINDS)[number];

export interface Mark {
  kind: MarkKind;
  /** When it was made, which may be hours before the server hears of it. */
  at: string;
}

/** Where someone stands on a shift's list. */
export interface Presence {
  attendance: Attendance | null;
  arrived_at: string | null;
  left_at: string | null;
}

export const UNMARKED: Presence = { attendance: null, arrived_at: null, left_at: null };

/** A mark that says nothing new changes nothing, so the first arrival and the first leaving stand. */
export function afterMark(presence: Presence, { kind, at }: Mark): Presence {
  const hasCome = presence.attendance === 'attended';

  switch (kind) {
    case 'in':
      return hasCome ? presence : { attendance: 'attended', arrived_at: at, left_at: null };
    case 'out':
      return hasCome ? { ...presence, left_at: presence.left_at ?? at } : presence;
    case 'back':
      return { ...presence, left_at: null };
    case 'absent':
      // Whoever closes a list has not seen the people that another device let in.
      return hasCome ? presence : { ...UNMARKED, attendance: 'no-show' };
    case 'clear':
      return UNMARKED;
  }
}

/** Marks count in the order in which they were made, whichever device reached the server first. */
export function presenceAfter(marks: Mark[]): Presence {
  return marks
    .toSorted((one, other) => Date.parse(one.at) - Date.parse(other.at))
    .reduce(afterMark, UNMARKED);
}
