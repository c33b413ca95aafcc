import type accounts from './es/accounts.json';
import type activities from './es/activities.json';
import type applications from './es/applications.json';
import type backoffice from './es/backoffice.json';
import type catalogs from './es/catalogs.json';
import type common from './es/common.json';
import type errors from './es/errors.json';
import type hours from './es/hours.json';
import type mail from './es/mail.json';
import type profile from './es/profile.json';
import type refusals from './es/refusals.json';
import type registrations from './es/registrations.json';
import type session from './es/session.json';
import type settings from './es/settings.json';
import type staff from './es/staff.json';

/** The Spanish base gives every key its type, so a mistyped key fails to compile. */
interface Resources {
  activities: typeof activities;
  applications: typeof applications;
  backoffice: typeof backoffice;
  common: typeof common;
  errors: typeof errors;
  hours: typeof hours;
  accounts: typeof accounts;
  catalogs: typeof catalogs;
  mail: typeof mail;
  staff: typeof staff;
  profile: typeof profile;
  settings: typeof settings;
  refusals: typeof refusals;
  registrations: typeof registrations;
  session: typeof session;
}

export type Namespace = keyof Resources;

declare module 'i18next' {
  interface CustomTypeOptions {
    defaultNS: 'common';
    resources: Resources;
  }
}
