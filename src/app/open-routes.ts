import type { ComponentType } from 'react';

import type { AuthStep } from '@/store/modals';
import type { Flag } from '@contract/tenant';

import { lazyWithFeatures } from './lazy';

export interface OpenRoute {
  path: string;
  Page: ComponentType;
  /** Where visitors may browse, this step of the sign-in dialog shows over the home page instead. */
  step?: AuthStep;
  flag?: Flag;
}

export const SignIn = lazyWithFeatures(
  () => import(/* webpackChunkName: 'sign-in' */ '@/pages/SignIn'),
);

/** Pages with a frame of their own, for anyone, signed in or not. */
export const OPEN_ROUTES: OpenRoute[] = [
  { path: '/login', step: 'login', Page: SignIn },
  {
    path: '/login/organization',
    flag: 'organization_login',
    Page: lazyWithFeatures(() => import('@/pages/OrganizationSignIn')),
  },
  { path: '/register', step: 'register', Page: lazyWithFeatures(() => import('@/pages/Register')) },
  {
    path: '/register/responsible',
    flag: 'organization_login',
    Page: lazyWithFeatures(() => import('@/pages/RegisterOrganization')),
  },
  {
    path: '/reset',
    step: 'forgot',
    Page: lazyWithFeatures(() => import('@/pages/ForgotPassword')),
  },
  {
    path: '/password/reset/:id?',
    step: 'reset',
    Page: lazyWithFeatures(() => import('@/pages/ResetPassword')),
  },
  { path: '/activate', Page: lazyWithFeatures(() => import('@/pages/Activate')) },
  { path: '/authentication/:id', Page: lazyWithFeatures(() => import('@/pages/LinkSignIn')) },
  { path: '/sso', Page: lazyWithFeatures(() => import('@/pages/SingleSignOn')) },
  { path: '/email/confirm/:id', Page: lazyWithFeatures(() => import('@/pages/ConfirmEmail')) },
  { path: '/unsubscribe/:id', Page: lazyWithFeatures(() => import('@/pages/Unsubscribe')) },
  { path: '/give-up-seat/:id', Page: lazyWithFeatures(() => import('@/pages/GiveUpSeat')) },
  { path: '/verify/:code?', Page: lazyWithFeatures(() => import('@/pages/CertificateCheck')) },
  { path: '/privacy', Page: lazyWithFeatures(() => import('@/pages/Privacy')) },
];
