import type activities from './es/activities.json';
import type applications from './es/applications.json';
import type backoffice from './es/backoffice.json';
import type common from './es/common.json';
import type errors from './es/errors.json';
import type hours from './es/hours.json';
import type session from './es/session.json';

/** The Spanish base gives every key its type, so a mistyped key fails to compile. */
interface Resources {
  activities: typeof activities;
  applications: typeof applications;
  backoffice: typeof backoffice;
  common: typeof common;
  errors: typeof errors;
  hours: typeof hours;
  session: typeof session;
}

export type Namespace = keyof Resources;

declare module 'i18next' {
  interface CustomTypeOptions {
    defaultNS: 'common';
    resources: Resources;
  }
}
