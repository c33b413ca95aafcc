import helmet from '@fastify/helmet';
import type { FastifyInstance } from 'fastify';

import { markdownOrigins, VIMEO_PLAYER, YOUTUBE_PLAYER } from '@contract/rules/lesson-links';
import { tileOrigins } from '@contract/rules/map';
import type { TenantSettings } from '@contract/tenant-settings';

const CONTENT_SECURITY_POLICY = {
  'default-src': ["'self'"],
  'script-src': ["'self'"],
  // The page carries its tenant's colours in a style attribute.
  'style-src': ["'self'", "'unsafe-inline'"],
  'img-src': ["'self'", 'data:', 'blob:'],
  'object-src': ["'none'"],
  'base-uri': ["'none'"],
  'form-action': ["'self'"],
  'frame-ancestors': ["'none'"],
};

/** By path, since other addresses of that host answer with script that their caller chooses. */
const YOUTUBE_SCRIPTS = ['https://www.youtube.com/iframe_api', 'https://www.youtube.com/s/player/'];

/** The policy of a page, which also shows its tenant's map tiles, and the videos and markdown of lessons. */
export function pagePolicy(tenant: TenantSettings): string {
  const markdown = markdownOrigins(tenant);

  const directives = {
    ...CONTENT_SECURITY_POLICY,
    'img-src': [
      ...CONTENT_SECURITY_POLICY['img-src'],
      ...tileOrigins(tenant.map.tiles),
      ...markdown,
    ],
    // The pass scanner is WebAssembly. This allows no evaluated JavaScript.
    'script-src': [
      ...CONTENT_SECURITY_POLICY['script-src'],
      "'wasm-unsafe-eval'",
      ...YOUTUBE_SCRIPTS,
    ],
    'connect-src': ["'self'", ...markdown],
    'frame-src': [YOUTUBE_PLAYER, VIMEO_PLAYER],
  };

  return Object.entries(directives)
    .map(([name, sources]) => [name, ...sources].join(' '))
    .join(';');
}

export async function sendSecurityHeaders(app: FastifyInstance): Promise<void> {
  await app.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: CONTENT_SECURITY_POLICY },
    frameguard: { action: 'deny' },
  });
}
