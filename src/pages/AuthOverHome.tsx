import { Navigate, useNavigate } from 'react-router-dom';

import { useViewer } from '@/store/hooks';
import type { AuthStep } from '@/store/modals';
import { useReturnPath } from '@/ui/use-return-path';

import Home, { features as homeFeatures } from './Home';
import { AuthDialog, features as dialogFeatures } from './modals/Auth';

export const features = [...homeFeatures, ...dialogFeatures];

/** Where visitors may browse, the pages of signing in are steps of a dialog over the home page. */
export default function AuthOverHome({ step }: { step: AuthStep }) {
  const navigate = useNavigate();
  const returnPath = useReturnPath();

  // Someone signed in may still follow a reset link.
  if (useViewer() && step !== 'reset') return <Navigate to={returnPath} replace />;

  return (
    <>
      <Home />
      <AuthDialog step={step} onClose={() => navigate('/')} />
    </>
  );
}
