import { signInFeature } from '@/features/session/model';

export { SignInAgainDialog as default } from '@/features/session/ui';

export const features = [signInFeature];
