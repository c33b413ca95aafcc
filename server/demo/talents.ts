import { can } from '@contract/permissions';
import { hasFlag } from '@contract/tenant';

import { addComment } from '../modules/community';
import { updatePerson } from '../modules/people';
import { recordProfile } from '../modules/profile';
import { PROFILES, toggleLike } from '../modules/talents';
import { PROFILE_COMMENTS } from './community-content';
import type { Stage } from './stage';
import { cycle, daysAgo } from './story';

/** The rest of the crowd stay out of the catalogue, and show a minimal card. */
const LISTED = 28;
const PRAISED = 6;

export async function createTalents({ tx, cast }: Stage): Promise<void> {
  const listed = [cast.volunteer, cast.captain, ...cast.crowd.slice(0, LISTED)];

  const is_public = hasFlag(tx.tenant, 'public_talents');

  for (const { id } of listed) await updatePerson(tx, id, { is_listed: true, is_public });

  await recordProfile(tx, cast.volunteer.id, {
    portfolio_url: 'https://example.org/portafolios/demo',
    curriculum_url: 'https://example.org/curriculos/demo',
  });

  if (!can(tx.tenant, 'user', 'talents.react')) return;

  const admirers = cast.crowd.slice(LISTED);
  const praised = [cast.volunteer, ...cast.crowd.slice(0, PRAISED)];

  for (const [index, { id }] of praised.entries()) {
    for (const admirer of admirers.slice(0, 4 - (index % 4))) await toggleLike(tx, admirer, id);

    if (index % 3 === 0)
      await addComment(daysAgo(tx, 7 + index), cycle(admirers, index), PROFILES, {
        id,
        content: cycle(PROFILE_COMMENTS, index / 3),
      });
  }
}
