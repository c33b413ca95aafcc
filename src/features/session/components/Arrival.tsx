import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useDispatch } from 'react-redux';
import { Navigate, useLocation, useNavigate } from 'react-router-dom';

import { useAppSelector } from '@/store/hooks';
import type { Operation } from '@/store/operation';
import { selectRequest, selectSession } from '@/store/selectors';
import { ButtonLink } from '@/ui/Button';
import { failureText } from '@/ui/format';
import { usePageTitle } from '@/ui/site';
import { EmptyState, ErrorState } from '@/ui/States';
import { useReturnPath } from '@/ui/use-return-path';
import { isFailure } from '@contract/failure';

import { type Entry, finishSso, finishStep, signInByLink } from '../sign-in';
import { SecondStep } from './SecondStep';

/**
 * Signs in someone who arrives with their proof in the address. That remounts the page, so it is the
 * store that remembers what has been tried.
 */
function Arrival({ operation, proof }: { operation: Operation<string, Entry>; proof: string }) {
  const { t } = useTranslation('session');
  const dispatch = useDispatch();
  const navigate = useNavigate();
  const returnPath = useReturnPath();
  const request = useAppSelector((state) => selectRequest(state, operation.keyOf(proof)));
  const { isConfirmed } = useAppSelector(selectSession);
  usePageTitle(t('signIn'));

  const entry = operation.resultOf(request);
  const stepKey = finishStep.keyOf({ ticket: entry?.owed?.ticket ?? '', data: [] });
  const isStepDone = useAppSelector((state) => selectRequest(state, stepKey) !== undefined);

  // A stored person who turns out to be signed out resets the store, and would cancel this midway.
  const isDue = isConfirmed && request === undefined;

  useEffect(() => {
    if (isDue) dispatch(operation.requested(proof));
  }, [isDue, operation, proof, dispatch]);

  if (entry?.owed && !isStepDone) {
    return (
      <>
        <h1>{t('signIn')}</h1>
        <SecondStep step={entry.owed} onClose={() => navigate('/login', { replace: true })} />
      </>
    );
  }

  if (entry) return <Navigate to={entry.url ?? returnPath} replace />;

  if (!request?.failure) return <h1 aria-live="polite">{t('checking')}</h1>;

  if (isFailure(request.failure, 'network')) {
    return (
      <ErrorState failure={request.failure} onRetry={() => dispatch(operation.requested(proof))} />
    );
  }

  const home = <ButtonLink to="/">{t('backToStart')}</ButtonLink>;

  return (
    <EmptyState picture="lost" heading="h1" title={failureText(request.failure)} action={home} />
  );
}

export function LinkSignIn({ token }: { token: string }) {
  return <Arrival operation={signInByLink} proof={token} />;
}

export function SsoSignIn() {
  const { search } = useLocation();

  return search ? <Arrival operation={finishSso} proof={search} /> : <Navigate to="/" replace />;
}
