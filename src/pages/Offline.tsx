import { offlineFeature } from '@/features/offline/model';

export { OfflineStrip as default } from '@/features/offline/ui';

export const features = [offlineFeature];
