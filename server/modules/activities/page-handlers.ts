import { activityPageApi } from '@contract/api/activity-page';
import { PAGE_SIZES } from '@contract/replies';
import { ACCEPTED_STATUSES, isAccepted } from '@contract/rules/applications';

import { type Actor, requirePerson } from '../../actor';
import { countRows, isAnyOf, paginate } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { handle, implement } from '../../http/route';
import { conflict, forbidden } from '../../refusal';
import { changedCount } from '../../replies';
import { fileUrlOf } from '../files';
import { canHoldAccount } from '../people';
import { manages } from './access';
import { loadActivity } from './load';
import { selectRecordings } from './recordings';

async function requireInsider(
  tx: Tx,
  actor: Actor,
  id: number,
  { isExclusive = false } = {},
): Promise<void> {
  const activity = await loadActivity(tx, actor, id);

  const isSeated = isAccepted(activity.activity_user_status);
  const isLocked = isExclusive && activity.premium_locked;
  if ((isSeated && !isLocked) || (await manages(tx, actor, id))) return;

  throw forbidden(isSeated ? 'premium_required' : 'team_only');
}

function selectTeam({ db }: Tx, activityId: number) {
  return db
    .selectFrom('applications')
    .innerJoin('people', 'people.id', 'applications.person_id')
    .select(['people.id', 'name', 'surname', fileUrlOf('people.id', 'thumbnail').as('image')])
    .where('activity_id', '=', activityId)
    .where(isAnyOf('applications.status', ACCEPTED_STATUSES))
    .where(canHoldAccount)
    .orderBy('sort_name')
    .orderBy('people.id');
}

export const pageRoutes = implement<typeof activityPageApi>({
  team: handle(activityPageApi.team, async (tx, actor, input) => {
    await requireInsider(tx, actor, input.id);

    return paginate(selectTeam(tx, input.id), input, PAGE_SIZES.rows);
  }),

  recordings: handle(activityPageApi.recordings, async (tx, actor, input) => {
    await requireInsider(tx, actor, input.id, { isExclusive: true });

    return paginate(selectRecordings(tx, input.id), input, PAGE_SIZES.options);
  }),

  management: handle(activityPageApi.management, async (tx, actor, { id }) => {
    await loadActivity(tx, actor, id);
    if (!(await manages(tx, actor, id))) return { data: { is_managed: false, interested: null } };

    const interested = await countRows(
      tx.db.selectFrom('donation_interests').where('activity_id', '=', id),
    );

    return { data: { is_managed: true, interested } };
  }),

  showInterest: handle(activityPageApi.showInterest, async (tx, actor, { activity_id }) => {
    const { donate } = await loadActivity(tx, actor, activity_id);
    if (!donate) throw conflict('no_donation_link');

    const added = await tx.db
      .insertInto('donation_interests')
      .values({ activity_id, person_id: requirePerson(actor).id, created_at: tx.now })
      .onConflict((row) => row.doNothing())
      .returning('person_id')
      .execute();

    return changedCount(added.length);
  }),
});
