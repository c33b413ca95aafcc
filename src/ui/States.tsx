import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

import { type Failure, isFailure } from '@contract/failure';

import { Alert } from './Alert';
import { Button, ButtonLink } from './Button';
import { failureText } from './format';
import { STATE_PICTURES } from './illustrations';
import { usePageTitle } from './site';
import styles from './States.module.css';

interface EmptyStateProps {
  picture?: keyof typeof STATE_PICTURES;
  title: string;
  heading?: 'h1' | 'h2' | 'h3';
  text?: string;
  /** The next step. */
  action?: ReactNode;
}

export function EmptyState({
  picture = 'empty',
  title,
  heading: Heading = 'h2',
  text,
  action,
}: EmptyStateProps) {
  return (
    <div className={styles.state}>
      <img
        src={STATE_PICTURES[picture]}
        alt=""
        width={200}
        height={150}
        // With no connection the picture is missing too, and would show as a broken frame.
        onError={({ currentTarget }) => (currentTarget.style.display = 'none')}
      />
      <Heading className={styles.title}>{title}</Heading>
      {text && <p className={styles.text}>{text}</p>}
      {action}
    </div>
  );
}

export function ErrorState({ failure, onRetry }: { failure: Failure; onRetry(): void }) {
  const { t } = useTranslation();

  const retry = (
    <Button variant="outline" icon={RotateCw} onClick={onRetry}>
      {t('retry')}
    </Button>
  );

  return (
    <div role="alert">
      <EmptyState
        picture="lost"
        title={t('loadFailed')}
        text={failureText(failure)}
        action={retry}
      />
    </div>
  );
}

export function NotFound() {
  const { t } = useTranslation();
  usePageTitle(t('notFound.title'));

  const home = <ButtonLink to="/">{t('notFound.home')}</ButtonLink>;

  return (
    <EmptyState
      picture="lost"
      heading="h1"
      title={t('notFound.title')}
      text={t('notFound.text')}
      action={home}
    />
  );
}

/** Stands in for content, at the height that the content will have. */
export function Skeleton({ height }: { height: string }) {
  return <div className={styles.skeleton} style={{ height }} />;
}

interface LoadableProps<Data> {
  read: { data: Data | undefined; failure: Failure | undefined; reload(): void };
  skeleton: ReactNode;
  /** Whether the data is what the whole page is about, so that its absence is a page not found. */
  isPage?: boolean;
  children(data: Data): ReactNode;
}

/** Loading, failed or loaded. Data on screen stays there when a refresh fails. */
export function Loadable<Data>({
  read: { data, failure, reload },
  skeleton,
  isPage,
  children,
}: LoadableProps<Data>) {
  const { t } = useTranslation();
  const isAbsent = (['not_found', 'not_managed', 'invalid_input'] as const).some((code) =>
    isFailure(failure, code),
  );

  if (isPage && isAbsent) return <NotFound />;

  if (data !== undefined) {
    return (
      <>
        {failure && <Alert tone="warning">{t('stale', { cause: failureText(failure) })}</Alert>}
        {children(data)}
      </>
    );
  }

  if (failure) return <ErrorState failure={failure} onRetry={reload} />;

  return (
    <div role="status" aria-label={t('loading')} aria-busy>
      {skeleton}
    </div>
  );
}
