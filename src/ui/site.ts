import { createContext, use, useEffect } from 'react';

/** What the design system needs to know about the tenant, since it knows no store. */
interface Site {
  name: string;
  title: string;
  logo_url: string;
  time_zone: string;
}

export const SiteContext = createContext<Site>({
  name: '',
  title: '',
  logo_url: '',
  time_zone: 'UTC',
});

export const useSite = () => use(SiteContext);

export function usePageTitle(title: string): void {
  const site = useSite();

  useEffect(() => {
    document.title = `${title} · ${site.title}`;
  }, [title, site.title]);
}
