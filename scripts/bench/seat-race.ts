import assert from 'node:assert/strict';

import { sql } from 'kysely';

import { ActivityStatus } from '@contract/rules/activities';
import { SYSTEM } from '@server/actor';
import type { Tx } from '@server/db/tx';
import { createActivity } from '@server/modules/activities';
import { found } from '@server/refusal';

import { fillBank, PEOPLE } from './bank';
import { clientOf } from './client';
import { openBeside, seedWith } from './database';
import { type Figure, figureOf, timed } from './figures';
import { openSessions } from './sessions';
import type { Stage } from './stage';

const APPLICANTS = 1000;
const SEATS = 100;
const RACES = 3;

async function prepare(tx: Tx) {
  const { personIds } = await fillBank(tx, PEOPLE.usual);
  const activityIds: number[] = [];

  while (activityIds.length < RACES) {
    const { id } = await createActivity(tx, SYSTEM, {
      title: 'Muy esperada',
      short_description: 'Cien lugares.',
      status: ActivityStatus.open,
      acceptance: 'automatic',
      continuous_activity: true,
      quota: SEATS,
    });

    activityIds.push(id);
  }

  return { activityIds, members: await openSessions(tx, personIds.slice(0, APPLICANTS)) };
}

/** In the order in which they got the activity's lock. */
const bookingsOf = (activityId: number) => sql<{ state: string; line_number: number | null }>`
  select state, line_number from bookings join slots on slots.id = slot_id
  where activity_id = ${activityId} order by bookings.id`;

/** The least that a race can cost: each applicant's lock, insert and commit, one after another. */
const bareTurn = (activityId: number) => sql`
  with locked as (select id from activities where id = ${activityId} for no key update)
  insert into audit_log (kind, subject_id, details, created_at)
  select 'application.added', id, '{}', now() from locked`;

const fairFor = (applicants: number) =>
  Array.from({ length: applicants }, (_, turn) =>
    turn < SEATS
      ? { state: 'seated', line_number: null }
      : { state: 'waiting', line_number: turn - SEATS + 1 },
  );

export async function seatRace(stage: Stage): Promise<Figure[]> {
  if (!stage.isOnPostgres) return [];

  const { storage, filled } = await seedWith(stage, prepare);
  const inTenant = await openBeside(stage, storage);
  const start = async () => clientOf(stage, (await stage.startDemo(stage.twinOf(storage))).url);
  const processes = [await start(), await start()];
  const races: { race: number; bare: number; errors: number }[] = [];

  for (const activity_id of filled.activityIds) {
    const race = await timed(() =>
      Promise.allSettled(
        filled.members.map((member, index) =>
          found(processes[index % processes.length])(member, 'activity/postulate', {
            user_id: member.id,
            activity_id,
            policy_accept: true,
          }),
        ),
      ),
    );

    const errors = race.result.filter(({ status }) => status === 'rejected').length;
    const { rows } = await inTenant((db) => bookingsOf(activity_id).execute(db));
    assert.deepEqual(rows, fairFor(APPLICANTS - errors));

    const bare = await timed(async () => {
      for (let turn = 0; turn < APPLICANTS; turn += 1)
        await inTenant((db) => bareTurn(activity_id).execute(db));
    });

    races.push({ race: race.ms / 1000, bare: bare.ms / 1000, errors });
  }

  return [
    figureOf(
      '100 seated, the rest in line',
      's',
      races.map(({ race }) => race),
    ),
    figureOf(
      '1,000 bare turns at a lock',
      's',
      races.map(({ bare }) => bare),
    ),
    figureOf('errors in the worst race', '', [Math.max(...races.map(({ errors }) => errors))], {
      atMost: 0,
    }),
  ];
}
