import { createSearchParams, useLocation, useSearchParams } from 'react-router-dom';

/** The sign-in page, set to come back here. */
export function useSignInPath(): string {
  const { pathname, search } = useLocation();

  return `/login?${createSearchParams({ path: pathname + search })}`;
}

/** Where to go after signing in. It never leaves this site. */
export function useReturnPath(): string {
  const [params] = useSearchParams();
  const target = params.get('path') ?? '/';
  const url = URL.canParse(target, location.origin) ? new URL(target, location.origin) : undefined;

  return url?.origin === location.origin ? url.pathname.replace(/^\/+/, '/') + url.search : '/';
}
