import type { Endpoint } from '@contract/endpoint';
import { ROLES } from '@contract/permissions';

import type { TestApp } from '../../support/server/app';
import type { Client, Reply } from '../../support/server/client';
import type { Member } from '../../support/server/people';
import { openApiOf, requireDocumented } from './replies';
import type { Scene } from './samples';
import { stage, WALK_FLAGS } from './stage';

/** An endpoint on its stage. */
export interface Stop extends Awaited<ReturnType<typeof stage>> {
  app: TestApp;
  endpoint: Endpoint;
  /** What the OpenAPI document says of it. */
  operation: object;
  /** Another tenant, which every stop shares, with one member in each role. */
  elsewhere: Scene & { members: Member[] };
  /** Whether a write has succeeded, which may have used up the records that `input` names. */
  isSpent?: boolean;
  /** Calls the endpoint, and holds the reply to the OpenAPI document. */
  call(client: Client, input: object): Promise<Reply>;
}

/** A test that is made for each endpoint that it applies to. */
export interface Check {
  name: string;
  appliesTo?(endpoint: Endpoint): unknown;
  run(stop: Stop): unknown;
}

/** Keeps the server from reaching anything but the providers that the walk started, and fails if it tries. */
function useClosedNetwork(app: TestApp) {
  // The server is loaded outside Jest's sandbox, and so has another `fetch` than this file.
  const worker = requireInWorker('node:vm').runInThisContext('globalThis');
  const { fetch } = worker;
  const strays: string[] = [];

  beforeAll(() => {
    worker.fetch = async (target, options) => {
      const { origin } = new URL(target.url ?? target);
      if (app.ssoIssuers.some((issuer) => new URL(issuer).origin === origin))
        return fetch(target, options);

      strays.push(origin);
      throw new Error(`The walk started nothing at ${origin}.`);
    };
  });

  afterEach(() => expect(strays.splice(0)).toEqual([]));

  afterAll(() => {
    worker.fetch = fetch;
  });
}

export function useStops(app: TestApp) {
  let document;
  let elsewhere;

  useClosedNetwork(app);

  beforeAll(async () => {
    const tenant = await app.tenant({ flags: WALK_FLAGS });
    const members = await Promise.all(ROLES.map((role) => tenant.member(role)));

    document = await openApiOf(app);
    elsewhere = { tenant, members, caller: members.find(({ role }) => role === 'admin') };
  });

  return async (endpoint: Endpoint): Promise<Stop> => {
    const operation = document.paths[`/api/${endpoint.path}`][endpoint.method.toLowerCase()];

    async function call(client, input) {
      const reply = await client.call(endpoint, input);
      requireDocumented(app, { document, operation, sent: input }, reply);

      return reply;
    }

    return { app, endpoint, operation, elsewhere, call, ...(await stage(app, endpoint)) };
  };
}
