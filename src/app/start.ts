import { sessionFeature, storedSession } from '@/features/session/model';
import { selectLocale } from '@/store/selectors';
import { switchLanguage } from '@/store/wording';
import type { PageData } from '@contract/page';

import { appFeature } from './sagas';
import { type AppStore, createAppStore } from './store';

/** A store that is ready to render: its session restored, its core running, its language loaded. */
export async function startApp(page: PageData): Promise<AppStore> {
  const app = createAppStore(page, storedSession(page.tenant.id));

  await app.install([appFeature, sessionFeature]);
  await switchLanguage(selectLocale(app.store.getState()), page.tenant.wording);

  return app;
}
