import { useSearchParams } from 'react-router-dom';

/** Where to go after signing in. It never leaves this site. */
export function useReturnPath(): string {
  const [params] = useSearchParams();
  const target = params.get('path') ?? '/';
  const url = URL.canParse(target, location.origin) ? new URL(target, location.origin) : undefined;

  return url?.origin === location.origin ? url.pathname.replace(/^\/+/, '/') + url.search : '/';
}
