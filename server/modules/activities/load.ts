import { sql } from 'kysely';

import type { Activity } from '@contract/api/activities';
import { PUBLIC_STATUSES } from '@contract/rules/activities';

import { type Actor, personIdOf } from '../../actor';
import { isAmong } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { found } from '../../refusal';
import { inScope } from './access';
import { presentStandings } from './contents';
import { selectStandings } from './queries';

/** An activity as the actor sees it. A draft or an archived one exists only for its own people. */
export async function loadActivity(tx: Tx, actor: Actor, id: number): Promise<Activity> {
  const isManaged = inScope(tx, actor, 'activities.manage', 'activities.id');

  const rows = await selectStandings(tx, personIdOf(actor))
    .select(sql<boolean>`${isManaged}`.as('is_managed'))
    .where('activities.id', '=', id)
    .where((where) =>
      where.or([
        isAmong('activities.status', PUBLIC_STATUSES),
        where('applications.id', 'is not', null),
        isManaged,
      ]),
    )
    .execute();

  return found((await presentStandings(tx, rows))[0]);
}
