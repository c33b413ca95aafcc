import type { Feature } from '@/store/feature';

export { UnsentDialog as default } from '@/features/session/ui';

export const features: Feature[] = [{ sagas: [], namespaces: ['offline'] }];
