import { type ReactNode, Suspense, use, useEffect, useState } from 'react';
import { Provider } from 'react-redux';
import { useLocation } from 'react-router-dom';

import { useAppSelector, useTenant, useViewer } from '@/store/hooks';
import { SiteContext } from '@/ui/site';
import { Splash } from '@/ui/Splash';
import { brandProperties } from '@contract/theme';

import { CrashBoundary } from './CrashBoundary';
import { InstallContext, lazyWithFeatures } from './lazy';
import { ModalHost } from './ModalHost';
import { NewVersion } from './NewVersion';
import { Notices } from './Notices';
import { Router } from './Router';
import type { AppStore } from './store';

const SignInAgain = lazyWithFeatures(() => import('@/pages/modals/SignInAgain'));

const NEVER = new Promise<null>(() => undefined);

/**
 * React holds back for 300 ms whatever follows a fallback. With one that suspends too it draws nothing,
 * and what the server painted stays until the first page is ready.
 */
const ServerPainting = () => use(NEVER);

function Site({ children }: { children: ReactNode }) {
  const tenant = useTenant();
  const viewer = useViewer();
  const isExpired = useAppSelector((state) => state.session.isExpired);
  const { pathname } = useLocation();
  const [hasDrawn, setHasDrawn] = useState(false);

  useEffect(() => setHasDrawn(true), []);

  useEffect(() => {
    window.scrollTo(0, 0);
  }, [pathname]);

  useEffect(() => {
    for (const [property, color] of Object.entries(brandProperties(tenant.brand_color))) {
      document.documentElement.style.setProperty(property, color);
    }
  }, [tenant.brand_color]);

  return (
    <SiteContext value={tenant}>
      <NewVersion />
      {/* A new person gets new components, with nothing left of what the last one typed. */}
      <CrashBoundary key={viewer?.id} resetKey={pathname}>
        <Suspense fallback={hasDrawn ? <Splash /> : <ServerPainting />}>
          {children}
          <Router />
        </Suspense>
        <ModalHost />
        <Suspense>{isExpired && <SignInAgain />}</Suspense>
      </CrashBoundary>
      <Notices />
    </SiteContext>
  );
}

/** Children stand above every page, and mount together with the first. */
export function App({ app, children }: { app: AppStore; children?: ReactNode }) {
  return (
    <Provider store={app.store}>
      <InstallContext value={app.install}>
        <Site>{children}</Site>
      </InstallContext>
    </Provider>
  );
}
