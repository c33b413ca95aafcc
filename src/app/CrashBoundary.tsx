import type { ReactNode } from 'react';
import { useDispatch } from 'react-redux';

import { crashed, isMissingChunk } from '@/store/crashes';
import { ErrorState } from '@/ui/States';
import { failureOf } from '@contract/failure';

import { ErrorBoundary } from './ErrorBoundary';

interface Props {
  children: ReactNode;
  resetKey?: string;
  /** Puts the message somewhere other than in place of the children. */
  frame?: (message: ReactNode) => ReactNode;
}

/** Shows and reports what fails while rendering, so that one broken part leaves the rest working. */
export function CrashBoundary({ children, resetKey, frame = (message) => message }: Props) {
  const dispatch = useDispatch();

  return (
    <ErrorBoundary
      resetKey={resetKey}
      onError={(error) => dispatch(crashed(error))}
      fallback={(error, retry) =>
        frame(
          <ErrorState
            failure={failureOf(isMissingChunk(error) ? 'network' : 'unexpected')}
            onRetry={retry}
          />,
        )
      }
    >
      {children}
    </ErrorBoundary>
  );
}
