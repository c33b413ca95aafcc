import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';

import { PAGE_SIZES } from '@contract/replies';
import { found } from '@server/refusal';

import { APPLICATIONS_EACH, type Bank, isOpen, TOPICS } from './bank';
import type { Client } from './client';
import type { Member } from './sessions';
import { connect, hears, say } from './sockets';
import type { Stage } from './stage';

const PATIENCE_MS = 30_000;

interface Online {
  url: string;
  call: Client;
  bank: Bank;
  today: string;
  /** Their place among the bank's people. */
  number: number;
  member: Member;
}

const giveUp = async () => {
  await sleep(PATIENCE_MS, undefined, { ref: false });
  throw new Error('A message never came back.');
};

/** Connects a person, and returns the ten things that they do in turn. Each checks its reply. */
export async function actionsOf(stage: Stage, { url, call, bank, today, number, member }: Online) {
  const { activityIds } = bank;
  const activityAt = (place: number) => found(activityIds[place % activityIds.length]);
  const ask = async (path: string, body?: object) =>
    JSON.parse(await call(member, path, body)).data;

  const firstOpen = Math.ceil(number / 5) * 5;
  const finished = activityAt(isOpen(number) ? number + 1 : number);
  const roomId = activityAt(firstOpen);
  const own = { user_id: member.id };

  const socket = await connect(url, member, roomId);
  stage.atEnd(() => socket.terminate());

  let applied = 0;

  const list = async (turn: number) =>
    assert.equal(
      (await ask(`activity/allwithuser?page[number]=${1 + (turn % 3)}`)).length,
      PAGE_SIZES.cards,
    );

  async function detail(turn: number) {
    const id = activityAt(firstOpen + turn * 5);

    assert.equal((await ask(`activity/showwithuser/${id}`))[0].id, id);
  }

  async function search(turn: number) {
    const word = encodeURIComponent(found(TOPICS[turn % TOPICS.length]));

    assert.ok((await ask(`activity/allwithuser?filter[withTitle]=${word}`)).length > 0);
  }

  async function apply() {
    const activity_id = activityAt(firstOpen + APPLICATIONS_EACH + 5 * (applied += 1));

    assert.ok(await ask('activity/postulate', { ...own, activity_id, policy_accept: true }));
  }

  async function logHours() {
    const entry = { hours: 1, activity_day: today, commentary: 'Seguimiento con la comunidad.' };

    assert.equal(
      (await ask('activityHours', { ...own, ...entry, activity_id: finished })).hours,
      1,
    );
  }

  async function chat(turn: number) {
    const message = `Mensaje ${number}.${turn}.`;
    const heard = hears(socket, message);

    say(socket, roomId, message);
    await Promise.race([heard, giveUp()]);
  }

  return [list, detail, apply, search, chat, list, detail, logHours, search, chat];
}
