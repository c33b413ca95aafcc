import { activitiesFeature } from '@/features/activities/model';
import { applicationsFeature } from '@/features/applications/model';

export { ApplyDialog as default } from '@/features/applications/ui';

export const features = [activitiesFeature, applicationsFeature];
