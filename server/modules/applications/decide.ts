import {
  type ApplicationStatus,
  hasWithdrawn,
  isEnrolled,
  isStepForward,
} from '@contract/rules/applications';
import { fullName } from '@contract/text';

import { type Actor, personIdOf } from '../../actor';
import { isAnyOf } from '../../db/lists';
import { holdPeople } from '../../db/locks';
import type { Tx } from '../../db/tx';
import { idsOf } from '../../ids';
import { conflict, forbidden, foundAll } from '../../refusal';
import { lockManagedActivities } from '../activities';
import { audit } from '../audit';
import { isActive } from '../people';
import { decidedAlong } from './companions';
import { moveApplications } from './seats';

async function loadApplications(tx: Tx, ids: number[]) {
  const rows = await tx.db
    .selectFrom('applications')
    .innerJoin('people', 'people.id', 'applications.person_id')
    .select(['applications.id', 'activity_id', 'person_id', 'status', 'name', 'surname'])
    .select(isActive(tx).as('isActive'))
    .where(isAnyOf('applications.id', ids))
    .execute();

  return foundAll(rows, ids);
}

export async function decideApplications(
  tx: Tx,
  actor: Actor,
  { ids, status_postulation: status }: { ids: number[]; status_postulation: ApplicationStatus },
): Promise<number> {
  const named = await loadApplications(tx, ids);
  const activityIds = named.map(({ activity_id }) => activity_id);

  // A deactivation withdraws only live applications, so one that was turned down may be a leaver's.
  const revives = (application: { status: ApplicationStatus }) =>
    isEnrolled(status) && !isEnrolled(application.status);

  await holdPeople(
    tx,
    named.filter(revives).map(({ person_id }) => person_id),
  );
  await lockManagedActivities(tx, actor, 'applications.review', activityIds);

  // Read again under the lock: someone may have withdrawn meanwhile.
  const along = await decidedAlong(tx, ids, status);
  const changing = (await loadApplications(tx, [...ids, ...along]))
    .filter((application) => application.status !== status)
    .filter((each) => each.isActive || !revives(each) || ids.includes(each.id));

  for (const application of changing) {
    if (application.person_id === personIdOf(actor)) throw forbidden('own_application');
    if (hasWithdrawn(application.status))
      throw conflict('application_withdrawn', { name: fullName(application) });
    if (revives(application) && !application.isActive)
      throw conflict('person_inactive', { name: fullName(application) });
  }

  await moveApplications(tx, {
    ids: idsOf(changing),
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
