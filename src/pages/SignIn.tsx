import { Navigate } from 'react-router-dom';

import { signInFeature } from '@/features/session/model';
import { SignInScreen } from '@/features/session/ui';
import { useViewer } from '@/store/hooks';
import { useReturnPath } from '@/ui/sign-in-path';

export const features = [signInFeature];

export default function SignIn() {
  const returnPath = useReturnPath();

  return useViewer() ? <Navigate to={returnPath} replace /> : <SignInScreen />;
}
