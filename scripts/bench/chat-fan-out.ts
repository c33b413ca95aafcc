import { setTimeout as sleep } from 'node:timers/promises';

import type WebSocket from 'ws';

import { ActivityStatus } from '@contract/rules/activities';
import { SYSTEM } from '@server/actor';
import type { Tx } from '@server/db/tx';
import { createActivity } from '@server/modules/activities';
import { apply } from '@server/modules/applications';
import { createPerson } from '@server/modules/people';
import { found } from '@server/refusal';

import { seedWith } from './database';
import { type Figure, figureOf } from './figures';
import { residentMegabytes } from './memory';
import { type Member, openSessions } from './sessions';
import { connect, hears, say } from './sockets';
import type { Stage } from './stage';

const MEMBERS = 1000;
const WARM_UP_MESSAGES = 30;
const MESSAGES = 41;
const PAUSE_MS = 50;
const SETTLE_MS = 3000;
const TIMES_BARE = 2;
const MAX_IDLE_MB = 100;

/** An activity in which everyone has a seat, and a session for each. */
async function fillRoom(tx: Tx) {
  const { id: roomId } = await createActivity(tx, SYSTEM, {
    title: 'Sala llena',
    short_description: 'Mil personas.',
    status: ActivityStatus.open,
    acceptance: 'automatic',
    continuous_activity: true,
  });

  const personIds: number[] = [];

  while (personIds.length < MEMBERS) {
    const person = await createPerson(tx, {
      name: 'Persona',
      surname: 'Demo',
      role: 'user',
      kind: 'employee',
    });

    await apply(tx, person, { activity_id: roomId });
    personIds.push(person.id);
  }

  return { roomId, people: await openSessions(tx, personIds) };
}

async function connectAll(url: string, people: Member[], roomId?: number): Promise<WebSocket[]> {
  const sockets: WebSocket[] = [];
  for (const person of people) sockets.push(await connect(url, person, roomId));

  return sockets;
}

/** From sending a message to the moment when the last socket has it. Each has another sender. */
async function timeMessage(sockets: WebSocket[], roomId: number, number: number): Promise<number> {
  const message = `Mensaje número ${number}.`;
  const heard = Promise.all(sockets.map((socket) => hears(socket, message)));

  await sleep(PAUSE_MS);

  const start = performance.now();
  say(found(sockets[number]), roomId, message);
  await heard;

  return performance.now() - start;
}

export async function chatFanOut(stage: Stage): Promise<Figure[]> {
  const { storage, filled } = await seedWith(stage, fillRoom);
  const { roomId, people } = filled;

  const copy = stage.twinOf(storage);
  const product = await stage.startDemo(storage);
  const bare = await stage.startServer(
    ['--import', 'tsx', require.resolve('./bare-chat-server')],
    copy,
  );

  await sleep(SETTLE_MS);
  const before = await residentMegabytes(product.pid);
  const members = await connectAll(product.url, people, roomId);
  await sleep(SETTLE_MS);
  const growth = (await residentMegabytes(product.pid)) - before;

  const listeners = await connectAll(bare.url, people);
  const pairs: { chat: number; floor: number }[] = [];

  while (pairs.length < WARM_UP_MESSAGES + MESSAGES) {
    pairs.push({
      chat: await timeMessage(members, roomId, pairs.length),
      floor: await timeMessage(listeners, roomId, pairs.length),
    });
  }

  for (const socket of [...members, ...listeners]) socket.terminate();

  const measured = pairs.slice(WARM_UP_MESSAGES);

  return [
    figureOf(
      'to the last of 1,000',
      'ms',
      measured.map(({ chat }) => chat),
    ),
    figureOf(
      'bare broadcast',
      'ms',
      measured.map(({ floor }) => floor),
    ),
    figureOf(
      'chat ÷ bare, by pair',
      '×',
      measured.map(({ chat, floor }) => chat / floor),
      { atMost: TIMES_BARE },
    ),
    figureOf('1,000 idle sockets', 'MB', [growth], { atMost: MAX_IDLE_MB }),
  ];
}
