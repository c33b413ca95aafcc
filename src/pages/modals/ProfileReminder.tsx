import { profileFeature } from '@/features/profile/model';

export { ReminderDialog as default } from '@/features/profile/ui';

export const features = [profileFeature];
