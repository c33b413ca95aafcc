import { hoursFeature } from '@/features/hours/model';

export { EditHoursDialog as default } from '@/features/hours/ui';

export const features = [hoursFeature];
