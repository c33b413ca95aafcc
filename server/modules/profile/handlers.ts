import { profileApi } from '@contract/api/profile';

import { type Actor, requirePerson } from '../../actor';
import type { Tx } from '../../db/tx';
import { handle, handleInSteps, implement } from '../../http/route';
import { updatePerson } from '../people';
import { loadSessionUser } from '../session';
import { chooseGoals, chooseInterests, chooseSkills } from './choices';
import { savePersonal } from './personal';
import { loadProfile } from './queries';
import { saveTalent } from './talent';

const ownProfile = async (tx: Tx, actor: Actor) => ({
  data: await loadProfile(tx, requirePerson(actor).id),
});

export const profileRoutes = implement<typeof profileApi>({
  get: handle(profileApi.get, async (tx, _, { id }) => ({ data: await loadProfile(tx, id) })),

  save: handle(profileApi.save, async (tx, actor, input) => {
    await savePersonal(tx, actor, input);

    return { data: [await loadSessionUser(tx, requirePerson(actor).id)] };
  }),

  saveTalent: handleInSteps(profileApi.saveTalent, saveTalent),

  saveListing: handle(
    profileApi.saveListing,
    async (tx, actor, { is_listed, is_public = false }) => {
      await updatePerson(tx, requirePerson(actor).id, {
        is_listed,
        is_public: is_listed && is_public,
      });

      return ownProfile(tx, actor);
    },
  ),

  saveSkills: handle(profileApi.saveSkills, async (tx, actor, { skills }) => {
    await chooseSkills(tx, actor, skills);

    return ownProfile(tx, actor);
  }),

  saveInterests: handle(profileApi.saveInterests, async (tx, actor, { interests }) => {
    await chooseInterests(tx, actor, interests);

    return ownProfile(tx, actor);
  }),

  saveGoals: handle(profileApi.saveGoals, async (tx, actor, { categoriesIds }) => {
    await chooseGoals(tx, actor, categoriesIds);

    return ownProfile(tx, actor);
  }),
});
