import { useParams } from 'react-router-dom';

import { signInFeature } from '@/features/session/model';
import { AuthLayout, LinkSignIn } from '@/features/session/ui';

export const features = [signInFeature];

export default function LinkSignInPage() {
  return (
    <AuthLayout>
      <LinkSignIn token={useParams().id ?? ''} />
    </AuthLayout>
  );
}
