import { call, put, select, takeEvery } from 'typed-redux-saga';

import { isBuildGone } from '@/api/transport';
import { callApi } from '@/store/call-api';
import { crashed, isMissingChunk } from '@/store/crashes';
import { newVersionFound } from '@/store/device';
import type { Feature } from '@/store/feature';
import { tenantChanged } from '@/store/page';
import { selectPage } from '@/store/selectors';
import { watchToken } from '@/store/token';
import { diagnosticsApi } from '@contract/api/diagnostics';

/** For a tab that was left open across a deployment. A reload would lose what a form holds. */
function* leaveOldBuild() {
  if (document.querySelector('form')) yield* put(newVersionFound());
  else location.reload();
}

/** Every error is reported: the sample rate is 1. */
export function* reportCrashes() {
  yield* takeEvery(crashed, function* ({ payload }) {
    try {
      yield* callApi(diagnosticsApi.report, payload);
    } catch (error) {
      console.warn('Could not report an error.', error);
    }

    if (isMissingChunk(payload) && (yield* call(isBuildGone))) yield* call(leaveOldBuild);
  });
}

/** A static build paints with the settings it was built with, then asks for the live ones. */
function* refreshTenant() {
  if (!(yield* select(selectPage)).isStatic) return;

  try {
    // On demand, since no other page needs the settings' schema.
    const { tenantApi } = yield* call(() => import('@contract/api/tenant'));
    yield* put(tenantChanged((yield* callApi(tenantApi.show, {})).data));
  } catch (error) {
    console.warn('Could not refresh the settings.', error);
  }
}

export const appFeature: Feature = {
  sagas: [watchToken, reportCrashes, refreshTenant],
  namespaces: [],
};
