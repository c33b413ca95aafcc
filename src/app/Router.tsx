import { type ComponentType, type ReactNode, Suspense } from 'react';
import { Route, Routes, useLocation } from 'react-router-dom';

import { useCan, useFlag, useTenant, useViewer } from '@/store/hooks';
import { NotFound } from '@/ui/States';
import { hasFlag } from '@contract/tenant';

import { CrashBoundary } from './CrashBoundary';
import { lazyWithFeatures } from './lazy';
import {
  BACKOFFICE_ROUTES,
  OPEN_ROUTES,
  type OpenRoute,
  type PageRoute,
  SignIn,
  SITE_ROUTES,
} from './routes';

const AuthOverHome = lazyWithFeatures(() => import('@/pages/AuthOverHome'));
const Profile = lazyWithFeatures(() => import('@/pages/Profile'));
const ProfileReminder = lazyWithFeatures(() => import('@/pages/modals/ProfileReminder'));
const SiteFrame = lazyWithFeatures(() => import('./shell/SiteFrame'));
const BackofficeFrame = lazyWithFeatures(() => import('@/pages/admin/Frame'));

function OpenPage({ Page, step }: Pick<OpenRoute, 'Page' | 'step'>) {
  if (!useFlag('without_login') || !step) return <Page />;

  return (
    <SiteFrame>
      <AuthOverHome key={step} step={step} />
    </SiteFrame>
  );
}

interface GateProps {
  route: Omit<PageRoute, 'path'>;
  Frame: ComponentType<{ children: ReactNode }>;
}

/** Sign-in shows in place of the page, so that people end up where they were heading. */
function Gate({ route: { access, Page }, Frame }: GateProps) {
  const can = useCan();
  const viewer = useViewer();
  const { pathname } = useLocation();
  const remindsOfProfile = useFlag('profile_reminder') && !!viewer?.missing_profile_fields?.length;

  if (!can(access)) {
    return viewer ? (
      <SiteFrame>
        <NotFound />
      </SiteFrame>
    ) : (
      <OpenPage Page={SignIn} step="login" />
    );
  }

  return (
    <Frame>
      <CrashBoundary resetKey={pathname}>
        {viewer?.must_complete_profile ? <Profile /> : <Page />}
        <Suspense>{remindsOfProfile && pathname !== '/profile' && <ProfileReminder />}</Suspense>
      </CrashBoundary>
    </Frame>
  );
}

const routesIn = (Frame: GateProps['Frame'], routes: PageRoute[]) =>
  routes.map((route) => (
    <Route key={route.path} path={route.path} element={<Gate route={route} Frame={Frame} />} />
  ));

export function Router() {
  const tenant = useTenant();

  return (
    <Routes>
      {OPEN_ROUTES.filter(({ flag }) => !flag || hasFlag(tenant, flag)).map((route) => (
        <Route key={route.path} path={route.path} element={<OpenPage {...route} />} />
      ))}
      {routesIn(SiteFrame, [
        ...SITE_ROUTES,
        { path: '*', access: 'activities.browse', Page: NotFound },
      ])}
      {routesIn(BackofficeFrame, BACKOFFICE_ROUTES)}
    </Routes>
  );
}
