import { useAppSelector, useTenant, useViewer } from '@/store/hooks';
import { type Read, useRead } from '@/store/use-operation';
import type { activitiesApi, Activity } from '@contract/api/activities';
import type { InputOf } from '@contract/endpoint';
import type { Page } from '@contract/replies';

import { listActivities, showActivity } from './operations';
import { selectActivity, selectActivityPage } from './slice';

export type ActivityQuery = InputOf<typeof activitiesApi.listWithUser>;

export function useActivities(query: ActivityQuery): Read<Page<Activity>> {
  const input = {
    ...query,
    'filter[entity_origin_id]': useTenant().id,
    include: 'locations,form.fields.options',
    userId: useViewer()?.id,
  };

  const read = useRead(listActivities, input);

  return {
    ...read,
    data: useAppSelector((state) => selectActivityPage(state, listActivities.keyOf(input))),
  };
}

/** An activity that a list has already brought shows at once, while it is read afresh. */
export function useActivity(id: number): Read<Activity> {
  const include = 'survey.fields.options,locations,form.fields.options';
  const read = useRead(showActivity, { id, include, userId: useViewer()?.id });

  return { ...read, data: useAppSelector((state) => selectActivity(state, id)) };
}
