import { applicationsApi } from '@contract/api/applications';
import { PAGE_SIZES } from '@contract/replies';
import { isAccepted, isEnrolled } from '@contract/rules/applications';

import { type Actor, requirePerson } from '../../actor';
import { paginate } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { handle, implement } from '../../http/route';
import { changingOne } from '../../replies';
import { wordsFor } from '../../words';
import { loadActivity } from '../activities';
import { isActive } from '../people';
import { addDependents, selectCandidates } from './add';
import { apply, confirm, setArchived, type Standing, withdraw } from './apply';
import { listMine, listProjects } from './mine';
import { findOverlaps } from './queries';

function outcomeOf({ status }: Standing, isWaiting: boolean) {
  if (isAccepted(status)) return 'seated';
  if (!isEnrolled(status)) return 'withdrawn';

  return isWaiting ? 'waiting' : 'received';
}

/** Runs a command on one's own application, and replies with where that leaves one. */
function withOutcome<Input extends { activity_id: number }>(
  command: (tx: Tx, actor: Actor, input: Input) => Promise<Standing>,
) {
  return async (tx: Tx, actor: Actor, input: Input) => {
    const standing = await command(tx, actor, input);
    const activity = await loadActivity(tx, actor, input.activity_id);
    const { waitlisted, waitlist_position } = activity;

    const message = wordsFor(
      tx.locale,
      'applications',
    )(`outcome.${outcomeOf(standing, waitlisted)}`);
    const overlaps = isEnrolled(standing.status)
      ? await findOverlaps(tx, requirePerson(actor).id, activity, { onlyBooked: true })
      : [];

    return {
      message,
      data: {
        message,
        id: standing.id,
        status_postulation: standing.status,
        waitlisted,
        waitlist_position,
        overlaps,
        activity,
      },
    };
  };
}

export const volunteerRoutes = implement<typeof applicationsApi>({
  apply: handle(applicationsApi.apply, withOutcome(apply), { queuedBy: 'activity_id' }),
  confirm: handle(applicationsApi.confirm, withOutcome(confirm)),
  withdraw: handle(applicationsApi.withdraw, withOutcome(withdraw)),
  mine: handle(applicationsApi.mine, listMine),
  projects: handle(applicationsApi.projects, listProjects),

  overlaps: handle(applicationsApi.overlaps, async (tx, actor, { id }) => ({
    data: await findOverlaps(tx, requirePerson(actor).id, await loadActivity(tx, actor, id)),
  })),

  archive: handle(applicationsApi.archive, changingOne(setArchived)),

  dependents: handle(applicationsApi.dependents, async (tx, actor, input) => {
    const activity = input.activity_id
      ? await loadActivity(tx, actor, input.activity_id)
      : undefined;

    const query = selectCandidates(tx, activity?.id ?? null)
      .where('articulator_id', '=', input.userId)
      .where(isActive(tx));

    return paginate(query, input, PAGE_SIZES.options);
  }),

  addDependents: handle(applicationsApi.addDependents, async (tx, actor, input) => {
    const { ids, status, isWaiting } = await addDependents(tx, actor, input);
    const message = wordsFor(
      tx.locale,
      'applications',
    )(isWaiting ? 'dependents.waiting' : 'dependents.added');

    return {
      message,
      data: { message, added: ids.length, status_postulation: status, waitlisted: isWaiting },
    };
  }),
});
