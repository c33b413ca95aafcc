import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useDispatch } from 'react-redux';
import { Navigate } from 'react-router-dom';

import { useAppSelector } from '@/store/hooks';
import { selectRequest, selectSession } from '@/store/selectors';
import { ButtonLink } from '@/ui/Button';
import { failureText } from '@/ui/format';
import { usePageTitle } from '@/ui/site';
import { EmptyState, ErrorState } from '@/ui/States';
import { useReturnPath } from '@/ui/use-return-path';
import { isFailure } from '@contract/failure';

import { signInByLink } from '../sagas';

/** Signing in remounts the page, so it is the store that remembers that the link has been tried. */
export function LinkSignIn({ token }: { token: string }) {
  const { t } = useTranslation('session');
  const dispatch = useDispatch();
  const returnPath = useReturnPath();
  const request = useAppSelector((state) => selectRequest(state, signInByLink.keyOf(token)));
  const { isConfirmed } = useAppSelector(selectSession);
  usePageTitle(t('signIn'));

  // A stored person who turns out to be signed out resets the store, and would cancel this midway.
  const isDue = isConfirmed && request === undefined;

  useEffect(() => {
    if (isDue) dispatch(signInByLink.requested(token));
  }, [isDue, token, dispatch]);

  const result = signInByLink.resultOf(request);
  if (result) return <Navigate to={result.url ?? returnPath} replace />;

  if (!request?.failure) return <h1 aria-live="polite">{t('checking')}</h1>;

  if (isFailure(request.failure, 'network')) {
    return (
      <ErrorState
        failure={request.failure}
        onRetry={() => dispatch(signInByLink.requested(token))}
      />
    );
  }

  const home = <ButtonLink to="/">{t('backToStart')}</ButtonLink>;

  return (
    <EmptyState picture="lost" heading="h1" title={failureText(request.failure)} action={home} />
  );
}
