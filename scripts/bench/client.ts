import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';

import { HEADERS } from '@contract/endpoint';

import { anonymousHeaders } from './load';
import type { Member } from './sessions';
import type { Stage } from './stage';

/** Calls a server as its members. It is on `node:http`, which costs the shared machine a third of `fetch`. */
export async function clientOf(stage: Stage, url: string) {
  const anonymous = await anonymousHeaders(url);
  // Shorter than the server's own, or it could close a connection that is about to be used.
  const agent = new Agent({ keepAlive: true, timeout: 30_000 });
  stage.atEnd(() => agent.destroy());

  /** Resolves with the text of a 200, and rejects on anything else. */
  return ({ id, cookie }: Member, path: string, body?: object): Promise<string> =>
    new Promise((resolve, reject) => {
      const headers = {
        ...anonymous,
        cookie,
        [HEADERS.user]: id,
        ...(body && { 'content-type': 'application/json' }),
      };

      request(`${url}/api/${path}`, { agent, headers, method: body ? 'POST' : 'GET' }, (reply) =>
        text(reply).then((answer) => {
          if (reply.statusCode === 200) resolve(answer);
          else reject(new Error(`${path} answered ${reply.statusCode}: ${answer}`));
        }, reject),
      )
        .on('error', reject)
        .end(JSON.stringify(body));
    });
}

export type Client = Awaited<ReturnType<typeof clientOf>>;
