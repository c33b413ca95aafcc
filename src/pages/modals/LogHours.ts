import { hoursFeature } from '@/features/hours/model';

export { LogHoursDialog as default } from '@/features/hours/ui';

export const features = [hoursFeature];
