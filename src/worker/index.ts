// The service worker. It fetches nothing ahead: it keeps the page, and the files that a person has used.

import { clientsClaim } from 'workbox-core';
import { ExpirationPlugin } from 'workbox-expiration';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { CacheFirst, NetworkFirst, NetworkOnly } from 'workbox-strategies';

import { SERVER_PATHS } from '@contract/page';

/** Room for a few builds. The files that were used longest ago go first. */
const MAX_FILES = 500;

/** A weak signal can take minutes to fail. */
const PATIENCE_SECONDS = 5;

const SERVER_ERROR = 500;
const PAGE_CACHE = 'page';

/** Addresses whose content never changes, and is the same for everyone. */
const LASTING = /^\/(assets\/|api\/entity\/\d+\/logo$|logo\.(svg|png)$)/;

const keptPage = () => caches.match('/', { cacheName: PAGE_CACHE, ignoreVary: true });

const isPage = (response: Response) => response.headers.get('content-type')?.includes('text/html');

registerRoute(
  new NavigationRoute(
    // Not stored from here: an address can hold a mailed token.
    new NetworkOnly({
      networkTimeoutSeconds: PATIENCE_SECONDS,
      plugins: [
        {
          fetchDidSucceed: async ({ response }) =>
            response.status >= SERVER_ERROR ? ((await keptPage()) ?? response) : response,
          handlerDidError: keptPage,
        },
      ],
    }),
    { denylist: [SERVER_PATHS, LASTING] },
  ),
);

registerRoute(
  ({ url, sameOrigin }) => sameOrigin && url.pathname === '/',
  new NetworkFirst({ cacheName: PAGE_CACHE }),
);

registerRoute(
  ({ url, sameOrigin }) => sameOrigin && LASTING.test(url.pathname),
  new CacheFirst({
    cacheName: 'files',
    matchOptions: { ignoreVary: true },
    plugins: [
      // A static host answers a lost file with the page.
      {
        cacheWillUpdate: async ({ response }) =>
          response.ok && !isPage(response) ? response : null,
      },
      new ExpirationPlugin({ maxEntries: MAX_FILES, matchOptions: { ignoreVary: true } }),
    ],
  }),
);

clientsClaim();
