import { put } from 'typed-redux-saga';

import { activityChanged } from '@/features/activities/model';
import { callApi } from '@/store/call-api';
import { notified } from '@/store/notices';
import { operation } from '@/store/operation';
import type { Area } from '@/store/requests';
import { applicationsApi } from '@contract/api/applications';
import type { InputOf } from '@contract/endpoint';

const stales: Area[] = ['applications', 'activities'];

export const applyToActivity = operation(
  'applications/apply',
  function* (application: InputOf<typeof applicationsApi.apply>) {
    const { data } = yield* callApi(applicationsApi.apply, application);
    yield* put(activityChanged(data.activity));

    return data;
  },
  { key: ({ activity_id }) => activity_id, stales },
);

export const withdrawFromActivity = operation(
  'applications/withdraw',
  function* (parties: InputOf<typeof applicationsApi.withdraw>) {
    const { data } = yield* callApi(applicationsApi.withdraw, parties);
    yield* put(activityChanged(data.activity));
    yield* put(notified(data.message));

    return data;
  },
  { stales },
);

export const listMyActivities = operation('applications/mine', applicationsApi.mine);
