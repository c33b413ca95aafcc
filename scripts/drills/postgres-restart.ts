import assert from 'node:assert/strict';
import { once } from 'node:events';
import { join } from 'node:path';

import WebSocket from 'ws';

import { ActivityStatus } from '@contract/rules/activities';
import { type ClientFrame, CLOSE_CODES, SOCKET_PATH } from '@contract/socket';
import { readLatestMail } from '@server/mail/folder';

import { ADMIN, type Browser, ENTITY, foundCompany } from './company';
import { startPostgres } from './postgres';
import { startWriters } from './writers';
import { type Drill, until, type Yard } from './yard';

const PROCESSES = 3;
const MAILS = 4;

interface Member {
  send(frame: ClientFrame): void;
  hears(text: string): Promise<unknown>;
  /** A process that could not bring a socket up to date asks it to come again, and a browser does. */
  renewedIfAsked(): Promise<Member>;
}

async function joinRoom(yard: Yard, admin: Browser, url: string, room: string): Promise<Member> {
  const socket = new WebSocket(`${url}${SOCKET_PATH}?entity=${ENTITY}`, { headers: admin.headers });
  const frames: string[] = [];
  let closedWith: number | undefined;

  const send = (frame: ClientFrame) => socket.send(JSON.stringify(frame));
  const hears = (text: string) => until(text, () => frames.some((frame) => frame.includes(text)));

  yard.atEnd(() => socket.terminate());
  socket.on('message', (data) => frames.push(String(data)));
  socket.on('close', (code) => (closedWith = code));
  await once(socket, 'open');

  send({ action: 'join-room', message: room });
  await hears('room-joined');

  async function renewedIfAsked() {
    if (closedWith === undefined) return member;

    assert.equal(closedWith, CLOSE_CODES.renew);

    return joinRoom(yard, admin, url, room);
  }

  const member: Member = { send, hears, renewedIfAsked };

  return member;
}

const statusOf = async (url: string) => (await fetch(url)).status;

/** Several processes start together on an empty database, which then goes away under them. */
export const postgresRestart: Drill = async (yard) => {
  const postgres = await startPostgres(yard);
  const env = { DATA_DIR: yard.folder(), DATABASE_URL: postgres.url };

  const servers = await Promise.all(Array.from({ length: PROCESSES }, () => yard.serve(env)));
  const urls = servers.map(({ url }) => url);
  let turn = 0;
  const anyUrl = () => urls[(turn += 1) % PROCESSES] ?? '';

  const admin = await foundCompany(yard, env, anyUrl());
  const { data: activity } = await admin.succeed(anyUrl(), 'admin/activities', {
    title: 'Sala',
    short_description: 'Para conversar.',
    continuous_activity: true,
    status: ActivityStatus.open,
  });

  const room = `activity-${activity.id}`;
  const listener = await joinRoom(yard, admin, anyUrl(), room);
  const speaker = await joinRoom(yard, admin, anyUrl(), room);
  const writers = startWriters(yard, admin, anyUrl);

  for (const signal of ['SIGINT', 'SIGQUIT'] as const) {
    await writers.progress();
    await postgres.stop(signal);

    for (const url of urls)
      assert.deepEqual(
        [await statusOf(`${url}/healthz`), await statusOf(`${url}/livez`)],
        [503, 200],
      );

    await postgres.start();
  }

  await writers.progress();
  await writers.verify();
  assert.deepEqual([...writers.outcomes].sort(), ['200', '503 database_away']);

  const { hears } = await listener.renewedIfAsked();
  const { send } = await speaker.renewedIfAsked();

  send({ action: 'send-message', message: 'Seguimos', target: { id: activity.id } });
  await hears('Seguimos');

  const mailed = async () => (await readLatestMail(join(env.DATA_DIR, 'mail'), 99)).length;

  for (let mail = 0; mail < MAILS; mail += 1)
    await admin.succeed(anyUrl(), 'sendResetLinkEmail', { email: ADMIN.email });
  await until('the mail', async () => (await mailed()) >= MAILS);

  assert.deepEqual(
    await Promise.all(servers.map(({ stop }) => stop())),
    urls.map(() => 0),
  );
  assert.equal(await mailed(), MAILS);

  return `${PROCESSES} processes answered 503 through a restart and a crash, then went on with writes, chat and jobs`;
};
