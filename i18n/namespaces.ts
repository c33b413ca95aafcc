import type access from './es/access.json';
import type accounts from './es/accounts.json';
import type activities from './es/activities.json';
import type agreements from './es/agreements.json';
import type applications from './es/applications.json';
import type attendance from './es/attendance.json';
import type audit from './es/audit.json';
import type backoffice from './es/backoffice.json';
import type calendars from './es/calendars.json';
import type catalogs from './es/catalogs.json';
import type certificates from './es/certificates.json';
import type chat from './es/chat.json';
import type checkin from './es/checkin.json';
import type classroom from './es/classroom.json';
import type common from './es/common.json';
import type community from './es/community.json';
import type contacts from './es/contacts.json';
import type content from './es/content.json';
import type contracts from './es/contracts.json';
import type discovery from './es/discovery.json';
import type editor from './es/editor.json';
import type errors from './es/errors.json';
import type families from './es/families.json';
import type guides from './es/guides.json';
import type hours from './es/hours.json';
import type impact from './es/impact.json';
import type mail from './es/mail.json';
import type moderation from './es/moderation.json';
import type notices from './es/notices.json';
import type notifications from './es/notifications.json';
import type offline from './es/offline.json';
import type organizations from './es/organizations.json';
import type outreach from './es/outreach.json';
import type premium from './es/premium.json';
import type privacy from './es/privacy.json';
import type profile from './es/profile.json';
import type proposals from './es/proposals.json';
import type reader from './es/reader.json';
import type refusals from './es/refusals.json';
import type accessRefusals from './es/refusals-access.json';
import type agreementsRefusals from './es/refusals-agreements.json';
import type calendarsRefusals from './es/refusals-calendars.json';
import type certificatesRefusals from './es/refusals-certificates.json';
import type checkinRefusals from './es/refusals-checkin.json';
import type classroomRefusals from './es/refusals-classroom.json';
import type communityRefusals from './es/refusals-community.json';
import type detailsRefusals from './es/refusals-details.json';
import type discoveryRefusals from './es/refusals-discovery.json';
import type familiesRefusals from './es/refusals-families.json';
import type guidesRefusals from './es/refusals-guides.json';
import type outcomesRefusals from './es/refusals-outcomes.json';
import type premiumRefusals from './es/refusals-premium.json';
import type privacyRefusals from './es/refusals-privacy.json';
import type reportsRefusals from './es/refusals-reports.json';
import type rosterRefusals from './es/refusals-roster.json';
import type setupRefusals from './es/refusals-setup.json';
import type shiftsRefusals from './es/refusals-shifts.json';
import type registrations from './es/registrations.json';
import type reports from './es/reports.json';
import type results from './es/results.json';
import type roster from './es/roster.json';
import type sdgs from './es/sdgs.json';
import type session from './es/session.json';
import type settings from './es/settings.json';
import type setup from './es/setup.json';
import type shifts from './es/shifts.json';
import type staff from './es/staff.json';
import type surveys from './es/surveys.json';
import type talents from './es/talents.json';
import type tours from './es/tours.json';

/** What only the server words. It reads the files `refusals*.json` as one namespace. */
export type Refusals = typeof refusals &
  typeof privacyRefusals &
  typeof setupRefusals &
  typeof accessRefusals &
  typeof reportsRefusals &
  typeof rosterRefusals &
  typeof agreementsRefusals &
  typeof premiumRefusals &
  typeof communityRefusals &
  typeof certificatesRefusals &
  typeof classroomRefusals &
  typeof guidesRefusals &
  typeof discoveryRefusals &
  typeof outcomesRefusals &
  typeof shiftsRefusals &
  typeof familiesRefusals &
  typeof calendarsRefusals &
  typeof checkinRefusals &
  typeof detailsRefusals;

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
  refusals: Refusals;
  attendance: typeof attendance;
  audit: typeof audit;
  surveys: typeof surveys;
  reports: typeof reports;
  results: typeof results;
  discovery: typeof discovery;
  contacts: typeof contacts;
  content: typeof content;
  tours: typeof tours;
  editor: typeof editor;
  organizations: typeof organizations;
  guides: typeof guides;
  classroom: typeof classroom;
  certificates: typeof certificates;
  chat: typeof chat;
  moderation: typeof moderation;
  notices: typeof notices;
  notifications: typeof notifications;
  outreach: typeof outreach;
  community: typeof community;
  talents: typeof talents;
  impact: typeof impact;
  premium: typeof premium;
  agreements: typeof agreements;
  contracts: typeof contracts;
  proposals: typeof proposals;
  reader: typeof reader;
  roster: typeof roster;
  privacy: typeof privacy;
  access: typeof access;
  offline: typeof offline;
  sdgs: typeof sdgs;
  setup: typeof setup;
  registrations: typeof registrations;
  shifts: typeof shifts;
  families: typeof families;
  calendars: typeof calendars;
  checkin: typeof checkin;
  session: typeof session;
}

export type Namespace = keyof Resources;

declare module 'i18next' {
  interface CustomTypeOptions {
    defaultNS: 'common';
    resources: Resources;
  }
}
