import { call, delay, put } from 'typed-redux-saga';

import { isBuildGone } from '@/api/transport';
import { newVersionFound } from '@/store/device';
import type { Feature } from '@/store/feature';

export const VERSION_CHECK_MS = 10 * 60_000;

/** An installed app can stay open for weeks. */
export function* watchVersion() {
  do yield* delay(VERSION_CHECK_MS);
  while (!(yield* call(isBuildGone)));

  yield* put(newVersionFound());
}

export const offlineFeature: Feature = { sagas: [watchVersion], namespaces: ['offline'] };
