import { adminTalentsApi } from '@contract/api/admin/talents';
import { profileCommentsApi } from '@contract/api/comments';
import { talentsApi as api } from '@contract/api/talents';

import { handle, implement } from '../../http/route';
import { withData } from '../../replies';
import { addComment, commentRoutes } from '../community';
import { PROFILES } from './access';
import { loadCatalogue, loadIntro, saveIntro } from './catalogue';
import { loadTalent, toggleLike } from './profile';
import { searchTalents } from './search';

export { personalData } from './personal-data';
export { PROFILES, toggleLike };

export const routes = [
  ...implement<typeof api>({
    catalogue: handle(api.catalogue, withData(loadCatalogue)),

    list: handle(api.list, searchTalents),

    get: handle(api.get, async (tx, actor, { id }) => ({ data: await loadTalent(tx, actor, id) })),

    like: handle(api.like, async (tx, actor, { id }) => ({
      data: await toggleLike(tx, actor, id),
    })),

    comment: handle(api.comment, async (tx, actor, input) => ({
      data: await addComment(tx, actor, PROFILES, input),
    })),
  }),

  ...commentRoutes(profileCommentsApi, PROFILES),

  ...implement<typeof adminTalentsApi>({
    intro: handle(adminTalentsApi.intro, async (tx) => ({ data: { intro: await loadIntro(tx) } })),

    saveIntro: handle(adminTalentsApi.saveIntro, async (tx, actor, { intro }) => {
      await saveIntro(tx, actor, intro);

      return { data: { intro } };
    }),
  }),
];
