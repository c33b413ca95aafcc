import type { Activity } from '@contract/api/activities';
import { type ApplicationStatus, isAccepted } from '@contract/rules/applications';

import type { Tx } from '../../db/tx';
import { bookingsOf, isHeld, place, type Placement } from './bookings';
import type { Reason } from './events';
import { loadRooms } from './rooms';

/** An application, as one of those that are seated or wait together. */
export interface Member {
  id: number;
  status: ApplicationStatus;
}

interface Request extends Reason {
  /** In the order in which they get seats. */
  parties: Member[][];
  slotIds: number[];
  /** A manager's choice needs no review, goes ahead of the line, and is refused instead of made to wait. */
  isChosen?: boolean;
}

/** Books parties into slots. In each slot, a party is seated, reviewed or waits as a whole. */
export async function bookParties(
  tx: Tx,
  { acceptance }: Pick<Activity, 'acceptance'>,
  { parties, slotIds, isChosen = false, ...reason }: Request,
): Promise<Placement[]> {
  const rooms = await loadRooms(tx, slotIds);
  const bookings = await bookingsOf(
    tx,
    parties.flat().map(({ id }) => id),
  );

  const booked = new Set(
    bookings
      .filter((booking) => (isChosen ? booking.state === 'seated' : isHeld(booking)))
      .map(({ application_id, slot_id }) => `${application_id} ${slot_id}`),
  );

  const takesSeat = ({ status }: Member) =>
    isChosen || acceptance === 'automatic' || isAccepted(status);

  function placeParty(party: Member[], slot_id: number): Placement[] {
    const members = party.filter(({ id }) => !booked.has(`${id} ${slot_id}`));
    if (members.length === 0) return [];

    if (rooms.fits(slot_id, members.length)) {
      rooms.take(slot_id, members.filter(takesSeat).length);

      return members.map((member) => ({
        application_id: member.id,
        slot_id,
        state: takesSeat(member) ? 'seated' : 'requested',
        line_number: null,
      }));
    }

    if (isChosen) throw rooms.refusalFor(slot_id);

    const line_number = rooms.nextInLine(slot_id);

    return members.map(({ id }) => ({
      application_id: id,
      slot_id,
      state: 'waiting',
      line_number,
    }));
  }

  const placements = parties.flatMap((party) => slotIds.flatMap((id) => placeParty(party, id)));
  await place(tx, placements, reason);

  return placements;
}
