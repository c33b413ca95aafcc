import { discoveryApi } from '@contract/api/discovery';

import { handle, implement } from '../../http/route';
import { withData } from '../../replies';
import { listBanners, listPins, loadFilters } from './queries';
import { listSuggestions } from './suggestions';

export const publicRoutes = implement<typeof discoveryApi>({
  banners: handle(discoveryApi.banners, withData(listBanners)),

  tutorials: handle(discoveryApi.tutorials, async ({ db }) => ({
    data: await db.selectFrom('tutorials').selectAll().orderBy('position').execute(),
  })),

  tags: handle(discoveryApi.tags, async ({ db }) => ({
    data: await db.selectFrom('tags').selectAll().orderBy('position').execute(),
  })),

  filters: handle(discoveryApi.filters, withData(loadFilters)),
  pins: handle(discoveryApi.pins, (tx, _, filters) => listPins(tx, filters)),
  suggestions: handle(discoveryApi.suggestions, listSuggestions),
});
