import { isBackOffice, requireSuccess } from '../inputs';
import type { Check } from '../stop';

// A sample, an empty template, and totals that name nobody.
const IMPERSONAL_FILES = /preview|template|^admin\/reports\/export$/;

/** A change in the back office, or an export of personal data. */
const isAudited = (endpoint) =>
  (isBackOffice(endpoint) && endpoint.method !== 'GET') ||
  (endpoint.produces && !IMPERSONAL_FILES.test(endpoint.path));

export const SUCCESS_CHECK: Check = {
  name: 'answers as the OpenAPI document says, forbids caching and leaves any audit row that it owes',
  async run(stop) {
    const { app, endpoint, operation, tenant, admin, input, call } = stop;
    const trail = async () => (isAudited(endpoint) ? tenant.rows('audit_log') : []);
    const before = (await trail()).map(({ id }) => id);

    const reply = await call(admin.with({ 'user-id': admin.id }), input);
    stop.isSpent = endpoint.method !== 'GET';

    requireSuccess(endpoint, reply);
    expect(reply.headers['cache-control']).toBe('no-store');
    expect(operation).toMatchObject({
      summary: expect.stringMatching(/\w/),
      'x-permission': endpoint.access,
    });

    if (!isAudited(endpoint)) return;

    expect((await trail()).filter(({ id }) => !before.includes(id))).toContainEqual(
      expect.objectContaining({ actor_id: admin.id, created_at: app.clock.now() }),
    );
  },
};
