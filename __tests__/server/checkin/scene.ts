import { randomUUID } from 'node:crypto';

import { sql } from 'kysely';

import { dataOf, day, TODAY } from '../../support/server';

/** An instant of today, or of another day, on the tenant's clock. */
export const at = (time, offset = 0) => `${day(offset)}T${time}:00-06:00`;

/** A mark as a device makes it, at a time of today. */
export const markOf = (kind, time, about) => ({
  key: randomUUID(),
  kind,
  at: at(time),
  ...('id' in about ? { person_id: about.id } : about),
});

/** A captain's activity of today, from 08:00 to 11:00, with automatic hours and Inés on its list. */
export async function reforestation(app, plan = {}) {
  const tenant = await app.tenant();
  const captain = await tenant.member('captain');
  const volunteer = await tenant.member('user', { name: 'Inés', surname: 'Muñoz' });

  const activity = await tenant.activity(
    {
      deadline: TODAY,
      activity_from: at('08:00'),
      activity_to: at('11:00'),
      automate_hours_calculation: true,
      ...plan,
    },
    captain,
  );
  const application = await tenant.seat(volunteer, activity);
  const [{ id: slotId }] = await tenant.rows('slots');

  return {
    tenant,
    captain,
    volunteer,
    activity,
    application,
    slotId,

    send: (marks, sender = captain) => dataOf(sender.post(`checkin/${slotId}/marks`, { marks })),
    roll: (id = slotId) => dataOf(captain.get(`checkin/${id}`)),

    async lead(person = tenant.member('user')) {
      const lead = await person;
      await tenant.transact(({ db }) =>
        db.insertInto('slot_leads').values({ slot_id: slotId, person_id: lead.id }).execute(),
      );

      return lead;
    },

    /** Another shift, in which everyone who has a seat gets one too. */
    addShift: (from, to) =>
      tenant.transact(async ({ db, now }) => {
        const { id } = await db
          .insertInto('slots')
          .values({ activity_id: activity.id, starts_at: from, ends_at: to, quota: 0 })
          .returning('id')
          .executeTakeFirst();

        await sql`insert into bookings (application_id, slot_id, state, booked_at)
          select application_id, ${id}, state, ${now} from bookings where slot_id = ${slotId}`.execute(
          db,
        );

        return id;
      }),

    /** Every entry of the tenant in the order made, as `4 validated`. */
    entries: async () =>
      (await tenant.rows('hour_entries'))
        .toSorted((one, other) => one.id - other.id)
        .map(({ minutes, state }) => `${minutes / 60} ${state}`),
  };
}

/** Why each refused mark was refused. */
export const codesOf = ({ refused }) => refused.map(({ code }) => code);
