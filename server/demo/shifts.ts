import type { NewActivity } from '@contract/api/admin/activities';
import type { Slot } from '@contract/api/shifts';
import { ActivityStatus } from '@contract/rules/activities';
import { ApplicationStatus } from '@contract/rules/applications';
import { weekdayOf } from '@contract/rules/shifts';
import { addDays } from '@contract/time';
import { fromWallClock } from '@contract/wall-clock';

import type { Person } from '../actor';
import type { Tx } from '../db/tx';
import { createActivity, updateActivity } from '../modules/activities';
import { apply, decideApplications } from '../modules/applications';
import { cancelSlot, createSlots, editSlot, skipSlot } from '../modules/shifts';
import { CAUSES } from './activities';
import { PLACES } from './places';
import type { Stage } from './stage';
import { cycle, daysAgo } from './story';

const SATURDAY = 6;

const hoursOf = ({ tenant }: Tx, day: string, from: string, to: string) => ({
  starts_at: fromWallClock(tenant.time_zone, `${day}T${from}`),
  ends_at: fromWallClock(tenant.time_zone, `${day}T${to}`),
});

async function draft({ tx, cast }: Stage, cause: keyof typeof CAUSES, plan: NewActivity) {
  const row = await tx.db
    .selectFrom('causes')
    .select('id')
    .where('title', '=', CAUSES[cause])
    .executeTakeFirst();

  return createActivity(daysAgo(tx, 30), cast.captain, {
    alternative_type: 'Comunidad',
    color_alternative_type: 'orange',
    cause_id: row?.id,
    ...plan,
  });
}

const join = (tx: Tx, person: Person, activityId: number, slots?: Slot[]) =>
  apply(tx, person, {
    activity_id: activityId,
    slot_ids: slots?.map(({ id }) => id),
    postulation_reason: 'Es el horario que mejor me queda.',
  });

/** Eight Saturdays, two of them behind: one is full, one cancelled, and `volunteer@` skips another. */
async function createSeries(stage: Stage): Promise<void> {
  const { tx, cast } = stage;
  const then = daysAgo(tx, 25);
  const daysToSaturday = (SATURDAY - weekdayOf(tx.today) + 7) % 7 || 7;
  const first = addDays(tx.today, daysToSaturday - 14);
  const last = addDays(first, 49);

  const { id, locations } = await draft(stage, 'teaching', {
    title: 'Sábados de lectura en voz alta',
    short_description: 'Cada sábado leemos con niñas y niños del barrio. Ven uno o ven a todos.',
    description: `<p>Cada persona lee con un grupo de tres o cuatro. Los libros los pone la biblioteca.</p>`,
    sdg_id: 4,
    acceptance: 'automatic',
    deadline: last,
    locations: [PLACES.school[tx.tenant.country]],
  });

  const slots = await createSlots(then, cast.captain, {
    id,
    ...hoursOf(tx, first, '10:00', '12:00'),
    quota: 6,
    location_id: locations[0]?.id,
    lead_ids: [cycle(cast.crowd, 20).id],
    weekly: { weekdays: [SATURDAY], until: last },
  });
  await updateActivity(then, cast.captain, { id, status: ActivityStatus.open });

  for (const person of [cast.volunteer, ...cast.crowd.slice(20, 23)]) await join(then, person, id);
  for (const person of cast.crowd.slice(23, 27)) await join(tx, person, id, [cycle(slots, 3)]);

  await skipSlot(tx, cast.volunteer, { activity_id: id, slot_id: cycle(slots, 4).id });
  await cancelSlot(tx, cast.captain, {
    id: cycle(slots, 5).id,
    message: 'La biblioteca cierra ese día por inventario.',
  });
}

/** One day in three shifts, under review and for adults. `volunteer@` leads the first. */
async function createRelayDay(stage: Stage): Promise<void> {
  const { tx, cast } = stage;
  const day = addDays(tx.today, 12);

  const { id, locations } = await draft(stage, 'food', {
    title: 'Gran colecta de alimentos',
    short_description: 'Un día entero en tres relevos: recibimos, clasificamos y armamos cajas.',
    description: `<p>Hay que cargar cajas de hasta diez kilos. Se puede tomar más de un turno.</p>`,
    sdg_id: 2,
    acceptance: 'review',
    minimum_age: 18,
    deadline: addDays(day, -2),
    locations: [PLACES.warehouse[tx.tenant.country]],
  });

  const relay = (title: string, from: string, to: string, quota: number) =>
    createSlots(tx, cast.captain, {
      id,
      title,
      quota,
      location_id: locations[0]?.id,
      ...hoursOf(tx, day, from, to),
    });

  const morning = await relay('Recepción', '08:00', '11:00', 4);
  const noon = await relay('Clasificación', '11:00', '14:00', 8);
  const evening = await relay('Armado de cajas', '15:00', '18:00', 8);

  await editSlot(tx, cast.captain, { id: cycle(morning, 0).id, lead_ids: [cast.volunteer.id] });
  await updateActivity(tx, cast.captain, { id, status: ActivityStatus.open });

  const picks = [morning, [...morning, ...noon], morning, [...noon, ...evening]];
  const ids = [(await join(tx, cast.volunteer, id, morning)).id];

  for (const [index, slots] of picks.entries())
    ids.push((await join(tx, cycle(cast.crowd, 24 + index), id, slots)).id);

  await decideApplications(tx, cast.captain, {
    ids,
    status_postulation: ApplicationStatus.selected,
  });
  await join(tx, cycle(cast.crowd, 28), id, [...morning, ...evening]);
}

export async function createShifts(stage: Stage): Promise<void> {
  await createSeries(stage);
  await createRelayDay(stage);
}
