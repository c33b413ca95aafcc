import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';

import Provider from 'oidc-provider';

type Claims = { sub: string } & Record<string, unknown>;

const signingKey = () => generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey;

let sharedKey: ReturnType<typeof signingKey>;

/** A real OpenID provider on a free port of this machine. It admits `account` without asking. */
export async function startProvider(client, { keepsEmailOutOfToken = false } = {}) {
  const server = createServer().listen(0, '127.0.0.1').unref();
  await once(server, 'listening');

  const issuer = `http://127.0.0.1:${server.address().port}`;
  const accounts = new Map<string, Claims>();
  const key = (sharedKey ??= signingKey());

  const oidc = new Provider(issuer, {
    clients: [
      { ...client, token_endpoint_auth_method: 'client_secret_post', redirect_uris: [issuer] },
    ],
    jwks: { keys: [key.export({ format: 'jwk' })] },
    cookies: { keys: [randomUUID()] },
    claims: { email: ['email', 'email_verified', 'xms_edov', 'hd'] },
    conformIdTokenClaims: keepsEmailOutOfToken,
    pkce: { required: () => true },
    features: { devInteractions: { enabled: false } },
    ttl: { AccessToken: 60, Grant: 60, IdToken: 60, Interaction: 60, Session: 60 },
    findAccount: (_, accountId) => ({ accountId, claims: () => accounts.get(accountId) }),
  });

  // Each test has a tenant, and so an address, of its own.
  oidc.Client.prototype.redirectUriAllowed = (uri) => new URL(uri).pathname === '/sso';

  const provider = {
    issuer,
    key,
    otherKey: signingKey,
    /** The paths that it has been asked for. */
    requests: new Array<string>(),
    /** Changes the body of the next reply to a path, as a faulty provider would. */
    faults: new Map<string, (body) => object>(),
    /** Who is at the keyboard. */
    account: undefined,

    /** Follows a sign-in address as a browser would, and returns the query that it is sent back with. */
    async visit(address: string, account: Claims): Promise<string> {
      const cookies = new Map();
      let url = new URL(address);
      provider.account = account;

      while (url.origin === issuer) {
        const cookie = [...cookies.values()].join('; ');
        const reply = await fetch(url, { redirect: 'manual', headers: { cookie } });
        const [location, body] = [reply.headers.get('location'), await reply.text()];
        if (!location) throw new Error(`The provider answered ${reply.status}: ${body}`);

        for (const [pair] of reply.headers.getSetCookie().map((line) => line.split(';')))
          cookies.set(pair.split('=')[0], pair);
        url = new URL(location, url);
      }

      return url.search;
    },

    async close() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };

  oidc.use(async (context, next) => {
    provider.requests.push(context.path);
    if (context.path.startsWith('/interaction/')) return context.redirect(await admit(context));

    await next();

    const fault = provider.faults.get(context.path);
    provider.faults.delete(context.path);
    if (fault) context.body = fault(context.body);
  });

  async function admit({ req, res }) {
    const accountId = provider.account.sub;
    accounts.set(accountId, { ...provider.account });

    const grant = new oidc.Grant({ accountId, clientId: client.client_id });
    grant.addOIDCScope('openid email');

    return oidc.interactionResult(req, res, {
      login: { accountId },
      consent: { grantId: await grant.save() },
    });
  }

  server.on('request', oidc.callback());

  return provider;
}
