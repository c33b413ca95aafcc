import type { AccessTables } from './access';
import type { AccountTables } from './accounts';
import type { ActivityTables } from './activities';
import type { AgreementTables } from './agreements';
import type { ApplicationTables } from './applications';
import type { CalendarTables } from './calendars';
import type { CertificateTables } from './certificates';
import type { ChatTables } from './chat';
import type { CheckinTables } from './checkin';
import type { ClassroomTables } from './classroom';
import type { CommunityTables } from './community';
import type { DiscoveryTables } from './discovery';
import type { FileTables } from './files';
import type { GuideTables } from './guides';
import type { HourTables } from './hours';
import type { ImpactTables } from './impact';
import type { NotificationTables } from './notifications';
import type { OutcomeTables } from './outcomes';
import type { PeopleTables } from './people';
import type { PremiumTables } from './premium';
import type { PrivacyTables } from './privacy';
import type { ProfileTables } from './profiles';
import type { ReportTables } from './reports';
import type { RosterTables } from './roster';
import type { ShiftTables } from './shifts';
import type { TalentTables } from './talents';
import type { TenantTables } from './tenants';

/** `tenant_id` is left out on purpose: the database fills it in and filters by it. */
export type Tables = TenantTables &
  PeopleTables &
  PrivacyTables &
  AccessTables &
  ActivityTables &
  ApplicationTables &
  HourTables &
  AccountTables &
  ProfileTables &
  FileTables &
  DiscoveryTables &
  OutcomeTables &
  NotificationTables &
  GuideTables &
  ClassroomTables &
  CertificateTables &
  ChatTables &
  CommunityTables &
  TalentTables &
  ImpactTables &
  PremiumTables &
  ReportTables &
  AgreementTables &
  ShiftTables &
  CalendarTables &
  CheckinTables &
  RosterTables;
