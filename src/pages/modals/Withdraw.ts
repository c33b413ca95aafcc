import { applicationsFeature } from '@/features/applications/model';

export { WithdrawDialog as default } from '@/features/applications/ui';

export const features = [applicationsFeature];
