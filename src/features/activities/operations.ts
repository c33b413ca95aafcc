import { operation } from '@/store/operation';
import { activitiesApi } from '@contract/api/activities';

export const listActivities = operation('activities/list', activitiesApi.listWithUser, {
  caches: false,
});

export const showActivity = operation('activities/show', activitiesApi.showWithUser, {
  key: ({ id }) => id,
  caches: false,
});
