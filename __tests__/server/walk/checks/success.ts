import { ENTRY_TABLE } from '@server/modules/audit';

import { isBackOffice, requireSuccess } from '../inputs';
import type { Check } from '../stop';

// A sample, an empty template, and totals that name nobody.
const IMPERSONAL_FILES = /preview|template|^admin\/reports\/export$/;

/** A change in the back office, or an export of personal data. */
const isAudited = (endpoint) =>
  (isBackOffice(endpoint) && endpoint.method !== 'GET') ||
  (endpoint.produces && !IMPERSONAL_FILES.test(endpoint.path));

// After these, the record is gone.
const REMOVALS = /\.(deleted|retracted|discarded)$|^registration\.approved$/;

/** The kinds of those entries whose subject is not in the table where the trail looks for it. */
async function misfiledAmong({ db }, entries) {
  const misfiled = [];

  for (const { id, kind, subject_id } of entries.filter((each) => !REMOVALS.test(each.kind))) {
    const { table } = await db
      .selectFrom('audit_log')
      .select(ENTRY_TABLE.as('table'))
      .where('id', '=', id)
      .executeTakeFirst();

    if (
      table &&
      !(await db.selectFrom(table).select('id').where('id', '=', subject_id).executeTakeFirst())
    )
      misfiled.push(kind);
  }

  return misfiled;
}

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

    const added = (await trail()).filter(({ id }) => !before.includes(id));

    expect(added).toContainEqual(
      expect.objectContaining({ actor_id: admin.id, created_at: app.clock.now() }),
    );
    expect(await tenant.transact((tx) => misfiledAmong(tx, added))).toEqual([]);
  },
};
