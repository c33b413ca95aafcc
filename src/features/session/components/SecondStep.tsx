import { lazy, Suspense, useState } from 'react';

import type { Entry, OwedStep } from '../sign-in';

// Most people never see it, and the sign-in screen has to be light.
const SecondStepDialog = lazy(() => import('./SecondStepDialog'));

export function SecondStep(props: { step: OwedStep; onClose(): void }) {
  return (
    <Suspense>
      <SecondStepDialog {...props} />
    </Suspense>
  );
}

/** For a form that signs in: `follow` takes its result, and `dialog` goes beside it. */
export function useSecondStep() {
  const [step, setStep] = useState<OwedStep>();

  return {
    follow: ({ owed }: Entry) => setStep(owed),
    dialog: step && <SecondStep key={step.ticket} step={step} onClose={() => setStep(undefined)} />,
  };
}
