import assert from 'node:assert/strict';

import sharp from 'sharp';

import { HEADERS, WEB_CLIENT } from '@contract/endpoint';

import type { Env, Yard } from './yard';

export const ENTITY = '1';
export const ADMIN = { email: 'admin@drill.test', password: 'a drill has no secrets' };

/** A browser. It is tied to no server, so one session can be tried on several. */
export class Browser {
  readonly headers: Env = { [HEADERS.entity]: ENTITY };

  async call(url: string, path: string, body?: object, headers: Env = {}) {
    const isJson = body !== undefined && !(body instanceof FormData);

    const reply = await fetch(`${url}/api/${path}`, {
      method: body ? 'POST' : 'GET',
      headers: {
        ...this.headers,
        ...headers,
        ...(isJson && { 'content-type': 'application/json' }),
      },
      body: body instanceof FormData ? body : JSON.stringify(body),
    });

    const [cookie] = reply.headers.getSetCookie().flatMap((each) => each.split(';', 1));
    if (cookie) this.headers.cookie = cookie;

    const answer = await reply.json();

    return { ...answer, outcome: [reply.status, answer.code].filter(Boolean).join(' ') };
  }

  async succeed(url: string, path: string, body?: object, headers?: Env) {
    const reply = await this.call(url, path, body, headers);
    assert.equal(reply.outcome, '200', `${path}: ${JSON.stringify(reply)}`);

    return reply;
  }

  async download(url: string, path: string, headers: Env = {}): Promise<Buffer> {
    const reply = await fetch(`${url}${path}`, { headers: { ...this.headers, ...headers } });
    assert.ok(reply.ok, `${path} answered ${reply.status}`);

    return Buffer.from(await reply.arrayBuffer());
  }
}

/** Makes a tenant as an operator would, and returns its admin, signed in. */
export async function foundCompany(yard: Yard, env: Env, url: string): Promise<Browser> {
  const printed = await yard.tequio(
    env,
    ...['init', '--entity', ENTITY, '--name', 'Simulacro', '--country', 'MX'],
    ...['--url', url, '--admin', ADMIN.email],
  );

  const grant = await fetch(`${url}/oauth/token`, {
    method: 'POST',
    body: new URLSearchParams(WEB_CLIENT),
  });

  const admin = new Browser();
  admin.headers.authorization = `Bearer ${(await grant.json()).access_token}`;

  const token = /reset\/([\w-]+)/.exec(printed)?.[1];
  await admin.succeed(url, 'reset', { ...ADMIN, password_confirmation: ADMIN.password, token });
  await admin.succeed(url, 'login', ADMIN);

  return admin;
}

/** The body of a call that sets the caller's photo. */
export async function photoForm(): Promise<FormData> {
  const image = sharp({ create: { width: 400, height: 400, channels: 3, background: 'teal' } });
  const form = new FormData();

  form.set('image', new Blob([new Uint8Array(await image.png().toBuffer())]), 'photo.png');

  return form;
}
