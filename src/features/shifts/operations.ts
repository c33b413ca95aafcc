import { put } from 'typed-redux-saga';

import { activityChanged } from '@/features/activities/model';
import { callApi } from '@/store/call-api';
import { operation } from '@/store/operation';
import type { Activity } from '@contract/api/activities';
import { shiftsApi } from '@contract/api/shifts';
import type { Endpoint } from '@contract/endpoint';

/** A change to one's own shifts, which changes the activity wherever it is on screen. */
function ownChange<Input>(name: string, endpoint: Endpoint<Input, { data: Activity }>) {
  return operation(
    `shifts/${name}`,
    function* (input: Input) {
      const { data } = yield* callApi(endpoint, input);
      yield* put(activityChanged(data));

      return data;
    },
    { stales: ['applications', 'activities'] },
  );
}

// Among the reads of activities, since whatever changes an activity's seats changes its shifts.
export const listSlots = operation('activities/slots', shiftsApi.list);

export const bookSlots = ownChange('book', shiftsApi.book);
export const skipSlot = ownChange('skip', shiftsApi.skip);
export const swapSlots = ownChange('swap', shiftsApi.swap);
export const setWholeSeries = ownChange('series', shiftsApi.series);
