import { overviewFeature } from '@/backoffice/overview/model';

export { BackofficeFrame as default } from '@/backoffice/overview/ui';

export const features = [overviewFeature];
