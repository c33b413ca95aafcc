import { type ApplicationStatus, hasWithdrawn, isStepForward } from '@contract/rules/applications';
import { fullName } from '@contract/text';

import { type Actor, personIdOf } from '../../actor';
import { isAnyOf } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { conflict, forbidden, foundAll } from '../../refusal';
import { lockManagedActivities } from '../activities';
import { audit } from '../audit';
import { decidedAlong } from './companions';
import { moveApplications } from './seats';

async function loadApplications({ db }: Tx, ids: number[]) {
  const rows = await db
    .selectFrom('applications')
    .innerJoin('people', 'people.id', 'applications.person_id')
    .select(['applications.id', 'activity_id', 'person_id', 'status', 'name', 'surname'])
    .where(isAnyOf('applications.id', ids))
    .execute();

  return foundAll(rows, ids);
}

export async function decideApplications(
  tx: Tx,
  actor: Actor,
  { ids, status_postulation: status }: { ids: number[]; status_postulation: ApplicationStatus },
): Promise<number> {
  const activityIds = (await loadApplications(tx, ids)).map(({ activity_id }) => activity_id);
  await lockManagedActivities(tx, actor, 'applications.review', activityIds);

  // Read again under the lock: someone may have withdrawn meanwhile.
  const along = await decidedAlong(tx, ids, status);
  const changing = (await loadApplications(tx, [...ids, ...along])).filter(
    (application) => application.status !== status,
  );

  for (const application of changing) {
    if (application.person_id === personIdOf(actor)) throw forbidden('own_application');
    if (hasWithdrawn(application.status))
      throw conflict('application_withdrawn', { name: fullName(application) });
  }

  await moveApplications(tx, {
    ids: changing.map(({ id }) => id),
    status,
    cause: 'decided',
    byId: personIdOf(actor),
  });

  await audit(
    tx,
    actor,
    changing.map(({ id, status: from }) => ({
      kind: isStepForward(from, status) ? 'application.decided' : 'application.corrected',
      subjectId: id,
      details: { from, to: status },
    })),
  );

  return changing.length;
}
