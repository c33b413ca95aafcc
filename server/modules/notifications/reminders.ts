import { sql } from 'kysely';

import { remindersApi } from '@contract/api/reminders';
import { CURRENT_STATUSES } from '@contract/rules/activities';
import { localTimeOf } from '@contract/rules/business-hours';
import { REMINDER_HOUR, titleOf } from '@contract/rules/calendars';
import { addDays, HOUR_MS } from '@contract/time';
import { fromWallClock } from '@contract/wall-clock';

import { isAnyOf } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { handle, implement } from '../../http/route';
import type { Routine } from '../../jobs/routine';
import type { Letter } from '../../mail/letter';
import { conflict } from '../../refusal';
import { changedCount } from '../../replies';
import { wordsFor } from '../../words';
import { releaseBooking } from '../applications';
import { isAppointedSlot } from '../calendars';
import { checkLink, issueLink, spendLink } from '../mail';
import { notify } from './notify';
import { partyIn } from './wording';

/** The seats that someone is expected to take up. */
function selectSeats({ db, now }: Tx) {
  return db
    .selectFrom('bookings')
    .innerJoin('applications', 'applications.id', 'bookings.application_id')
    .innerJoin('slots', 'slots.id', 'bookings.slot_id')
    .innerJoin('activities', 'activities.id', 'slots.activity_id')
    .where('bookings.state', '=', 'seated')
    .where('slots.starts_at', '>', now)
    .where('slots.cancelled_at', 'is', null)
    .where(isAnyOf('activities.status', CURRENT_STATUSES))
    .where(isAppointedSlot);
}

/** Every hour, so that a seat taken or moved during the day before is reminded too. */
export const remindOfTomorrow: Routine = {
  name: 'remind-of-tomorrow',

  periodOf({ tenant, now, today }) {
    const { hour } = localTimeOf(tenant.time_zone, now);

    return hour >= REMINDER_HOUR ? `${today} ${hour}` : null;
  },

  async run(tx) {
    const midnight = (days: number) =>
      new Date(fromWallClock(tx.tenant.time_zone, `${addDays(tx.today, days)}T00:00`));

    // A reminder from an earlier day was for a date that the slot no longer has.
    const isReminded = sql<boolean>`exists (
      select from notifications where kind = 'reminder' and slot_id = slots.id
        and person_id = applications.person_id and created_at >= ${midnight(0)})`;

    const due = await selectSeats(tx)
      .select(['applications.person_id', 'applications.activity_id', 'bookings.slot_id'])
      .where('slots.starts_at', '>=', midnight(1))
      .where('slots.starts_at', '<', midnight(2))
      .where((where) => where.not(isReminded))
      .execute();

    await notify(
      tx,
      due.map((seat) => ({ ...seat, kind: 'reminder' })),
    );
  },
};

function findSeat(tx: Tx, personId: number, slotId: number | null) {
  return selectSeats(tx)
    .leftJoin('locations', 'locations.id', 'slots.location_id')
    .select(['bookings.application_id', 'bookings.slot_id', 'slots.starts_at'])
    .select(['activities.title', 'slots.title as slot_title', 'modality', 'locations.address'])
    .select(partyIn('applications.person_id').as('party'))
    .where('applications.person_id', '=', personId)
    .where('slots.id', '=', slotId)
    .executeTakeFirst();
}

/** What a reminder's mail adds to its notice. Nothing, if the seat has gone while the mail waited. */
export async function reminderPartsOf(
  tx: Tx,
  { person_id: personId, slot_id: slotId }: { person_id: number; slot_id: number | null },
  address: string,
): Promise<Pick<Letter, 'paragraphs' | 'alternative'> | undefined> {
  const t = wordsFor(tx.locale, 'notices');

  const seat = await findSeat(tx, personId, slotId);
  if (!seat?.starts_at) return undefined;

  const url = await issueLink(tx, {
    purpose: 'seat',
    hours: (seat.starts_at.getTime() - tx.now.getTime()) / HOUR_MS,
    destination: String(seat.slot_id),
    personId,
    address,
  });

  const place = seat.modality === 'remote' ? null : seat.address;

  return {
    paragraphs: place ? [t('reminder.where', { address: place })] : [],
    alternative: { label: t('reminder.giveUp'), url },
  };
}

async function seatBehind(tx: Tx, link: { personId: number; destination: string | null }) {
  const seat = await findSeat(tx, link.personId, Number(link.destination));
  if (!seat) throw conflict('seat_already_free');

  return seat;
}

export const reminderRoutes = implement<typeof remindersApi>({
  seat: handle(remindersApi.seat, async (tx, _, { token }) => {
    const seat = await seatBehind(tx, await checkLink(tx, 'seat', token));

    return {
      data: {
        title: titleOf(seat),
        starts_at: seat.starts_at?.toISOString() ?? null,
        party: seat.party,
      },
    };
  }),

  giveUp: handle(remindersApi.giveUp, async (tx, _, { token }) => {
    const seat = await seatBehind(tx, await spendLink(tx, 'seat', token));
    await releaseBooking(tx, { applicationId: seat.application_id, slotId: seat.slot_id });

    return changedCount(1);
  }),
});
