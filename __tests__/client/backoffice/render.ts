import { renderRoute } from '../../support/client/render';
import { server } from '../../support/client/server';

const NOTHING_WAITS = { applications: 0, urgent: 0, experiences: 0, reports: 0, drafts: 0 };

export function renderAsAdmin(path: string, options: Parameters<typeof renderRoute>[1] = {}) {
  server.on('GET admin/overview', { data: { ...NOTHING_WAITS, hours: 0, registrations: 0 } });

  return renderRoute(path, { role: 'admin', ...options });
}
