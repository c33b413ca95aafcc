// Automatic hours. The caller holds the locks of the activity and of the people.

import type { Attendance } from '@contract/rules/applications';
import { LIVE_STATES, toHours } from '@contract/rules/hours';
import type { Presence } from '@contract/rules/marks';
import { creditedHours, type CreditNote } from '@contract/rules/outcomes';
import { hasFlag } from '@contract/tenant';
import { dayIn } from '@contract/time';

import { type Actor, personIdOf } from '../../actor';
import { isAnyOf } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { wordsFor } from '../../words';
import { hoursRefusal, type NewEntry, type Recorded, recordHours, workProblems } from './record';
import { announceVerdict, setVerdict } from './review';
import { isSameWork, type Seat } from './seats';

/** A seat, with when its holder came and left where that is known. */
export type Stay = Seat & Partial<Presence>;

const isAutomatic = ({ tenant }: Tx, seat: Seat) =>
  hasFlag(tenant, 'has_hours') && seat.automate_hours_calculation;

// What is stored is read by everyone, so it is in the tenant's language and not the caller's.
const wordsOf = ({ tenant }: Tx) => wordsFor(tenant.language, 'hours');

function entriesOf({ db }: Tx, seat: Seat) {
  return db
    .selectFrom('hour_entries')
    .selectAll()
    .where('person_id', '=', seat.person_id)
    .where('activity_id', '=', seat.activity_id)
    .orderBy('id')
    .forNoKeyUpdate();
}

const dayOf = (tx: Tx, seat: Stay) =>
  dayIn(tx.tenant.time_zone, seat.starts_at ?? seat.arrived_at ?? tx.now);

/** Someone's entries for the work of one slot. */
export const entriesFor = (tx: Tx, seat: Stay) =>
  entriesOf(tx, seat).where(isSameWork({ slotId: seat.slot_id, activity_day: dayOf(tx, seat) }));

const liveEntriesOf = (tx: Tx, seat: Stay) =>
  entriesFor(tx, seat).where(isAnyOf('state', LIVE_STATES)).execute();

/** The entry that a seat earns, or why it can have none. */
async function creditOf(
  tx: Tx,
  seat: Stay,
  source: 'attendance' | 'survey',
): Promise<NewEntry | CreditNote> {
  const hours = creditedHours(seat);
  if (hours === null) return 'no_duration';

  const entry = {
    personId: seat.person_id,
    activityId: seat.activity_id,
    slotId: seat.slot_id,
    activityStart: seat.starts_at,
    activity_day: dayOf(tx, seat),
    hours,
    source,
    commentary: wordsOf(tx)(`automatic.${source}`),
  };

  return Object.keys(await workProblems(tx, entry)).length > 0 ? 'day_full' : entry;
}

export interface Credits {
  /** How many people got validated hours. */
  credited: number;
  notes: (Seat & { note: CreditNote })[];
}

export async function creditAttendance(tx: Tx, actor: Actor, seats: Stay[]): Promise<Credits> {
  const validatorId = personIdOf(actor);
  const recorded: Recorded[] = [];
  const claimed: Recorded[] = [];
  const notes: Credits['notes'] = [];

  async function credit(seat: Stay): Promise<CreditNote | undefined> {
    const isOwn = seat.person_id === validatorId;
    const [logged] = await liveEntriesOf(tx, seat);

    if (logged) {
      const hours = creditedHours({ ...seat, left_at: null });
      // What the survey claimed is confirmed, unless its owner has since changed the amount.
      const isClaim =
        logged.source === 'survey' &&
        logged.state === 'pending' &&
        toHours(logged.minutes) === hours;

      if (!isClaim) return 'already_logged';
      if (isOwn) return 'own_attendance';

      claimed.push(logged);
      return undefined;
    }

    const entry = await creditOf(tx, seat, 'attendance');
    if (typeof entry === 'string') return entry;

    recorded.push(await recordHours(tx, { ...entry, validatorId }));

    return isOwn ? 'own_attendance' : undefined;
  }

  for (const seat of seats.filter((each) => isAutomatic(tx, each))) {
    const note = await credit(seat);
    if (note) notes.push({ ...seat, note });
  }

  const validated = [...recorded.filter(({ state }) => state === 'validated'), ...claimed];

  await setVerdict(tx, claimed, {
    state: 'validated',
    validator_id: validatorId,
    source: 'attendance',
  });
  await announceVerdict(tx, actor, 'validated', validated);

  return { credited: validated.length, notes };
}

/** Voids automatic hours. What a manager validated by hand is theirs to void, so it is only pointed out. */
async function takeCreditBack(
  tx: Tx,
  actor: Actor,
  seats: Seat[],
  isNoShow: boolean,
): Promise<Credits> {
  const voided: Recorded[] = [];
  const notes: Credits['notes'] = [];

  for (const seat of seats) {
    const entries = await liveEntriesOf(tx, seat);

    voided.push(
      ...entries.filter(
        ({ source }) => source === 'attendance' || (isNoShow && source === 'survey'),
      ),
    );

    if (isNoShow && entries.some(({ slot_id, state }) => slot_id === null && state === 'validated'))
      notes.push({ ...seat, note: 'keeps_hours' });
  }

  const reason = wordsOf(tx)(isNoShow ? 'automatic.noShow' : 'automatic.cleared');

  await setVerdict(tx, voided, { state: 'voided', reason });
  await announceVerdict(tx, actor, 'voided', voided);

  return { credited: 0, notes };
}

/** Makes people's automatic hours agree with the mark that they have just been given. */
export function settleAttendance(
  tx: Tx,
  actor: Actor,
  seats: Stay[],
  mark: Attendance | null,
): Promise<Credits> {
  return mark === 'attended'
    ? creditAttendance(tx, actor, seats)
    : takeCreditBack(tx, actor, seats, mark === 'no-show');
}

/** Sends hours for review on someone's own word, if they have no entry at all. It returns the amount. */
export async function claimParticipation(tx: Tx, seat: Seat): Promise<number | null> {
  if (!isAutomatic(tx, seat) || (await entriesOf(tx, seat).executeTakeFirst())) return null;

  const entry = await creditOf(tx, seat, 'survey');
  if (typeof entry === 'string' || (await hoursRefusal(tx, entry))) return null;

  await recordHours(tx, entry);

  return entry.hours;
}
