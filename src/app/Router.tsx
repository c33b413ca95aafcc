import { type ComponentType, type ReactNode, Suspense } from 'react';
import { Route, Routes, useLocation } from 'react-router-dom';

import { useCan, useFlag, useViewer } from '@/store/hooks';
import { NotFound } from '@/ui/States';

import { CrashBoundary } from './CrashBoundary';
import { lazyWithFeatures } from './lazy';
import { BACKOFFICE_ROUTES, type PageRoute, SITE_ROUTES } from './routes';
import { SiteFrame } from './shell/SiteFrame';

const SignIn = lazyWithFeatures(() => import('@/pages/SignIn'));
const Profile = lazyWithFeatures(() => import('@/pages/Profile'));
const ProfileReminder = lazyWithFeatures(() => import('@/pages/modals/ProfileReminder'));
const BackofficeFrame = lazyWithFeatures(() => import('@/pages/admin/Frame'));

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
      <SignIn />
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
  return (
    <Routes>
      <Route path="/login" element={<SignIn />} />
      {routesIn(SiteFrame, [
        ...SITE_ROUTES,
        { path: '*', access: 'activities.browse', Page: NotFound },
      ])}
      {routesIn(BackofficeFrame, BACKOFFICE_ROUTES)}
    </Routes>
  );
}
