import { signInFeature } from '@/features/session/model';
import { AuthLayout, SsoSignIn } from '@/features/session/ui';

export const features = [signInFeature];

export default function SingleSignOn() {
  return (
    <AuthLayout>
      <SsoSignIn />
    </AuthLayout>
  );
}
