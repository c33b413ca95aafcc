import { activitiesFeature } from '@/features/activities/model';
import { applicationsFeature } from '@/features/applications/model';
import { familiesFeature } from '@/features/families/model';
import { shiftsFeature } from '@/features/shifts/model';

export { ApplyDialog as default } from '@/features/applications/ui';

export const features = [activitiesFeature, applicationsFeature, shiftsFeature, familiesFeature];
