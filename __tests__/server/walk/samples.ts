// The tables that the walk reads. A new endpoint needs a line here only when the walk says so.
import { ApplicationStatus } from '@contract/rules/applications';

import { pngOf, TODAY } from '../../support/server';
import type { TestPerson } from '../../support/server/people';
import type { TestTenant } from '../../support/server/tenant';
import { ACCESS_OPEN, ACCESS_RECORDS, ACCESS_VALUES } from './access-samples';
import { ACCOUNT_OPEN, ACCOUNT_RECORDS, ACCOUNT_VALUES } from './account-samples';
import {
  AGREEMENTS_FLAGGED,
  AGREEMENTS_MANAGERS,
  AGREEMENTS_OPEN,
  AGREEMENTS_RECORDS,
  AGREEMENTS_VALUES,
} from './agreements-samples';
import {
  CALENDARS_MANAGERS,
  CALENDARS_OPEN,
  CALENDARS_RECORDS,
  CALENDARS_VALUES,
} from './calendars-samples';
import {
  CERTIFICATES_OPEN,
  CERTIFICATES_RECORDS,
  CERTIFICATES_VALUES,
} from './certificates-samples';
import { CHAT_RECORDS, CHAT_VALUES } from './chat-samples';
import { CHECKIN_MANAGERS, CHECKIN_OPEN, CHECKIN_RECORDS, CHECKIN_VALUES } from './checkin-samples';
import { CLASSROOM_OPEN, CLASSROOM_RECORDS, CLASSROOM_VALUES } from './classroom-samples';
import {
  COMMUNITY_FLAGGED,
  COMMUNITY_MANAGERS,
  COMMUNITY_OPEN,
  COMMUNITY_RECORDS,
  COMMUNITY_VALUES,
} from './community-samples';
import { DETAILS_OPEN, DETAILS_RECORDS, DETAILS_VALUES } from './details-samples';
import { DISCOVERY_OPEN, DISCOVERY_RECORDS, DISCOVERY_VALUES } from './discovery-samples';
import {
  FAMILIES_MANAGERS,
  FAMILIES_OPEN,
  FAMILIES_RECORDS,
  FAMILIES_VALUES,
} from './families-samples';
import { GUIDES_OPEN, GUIDES_RECORDS, GUIDES_VALUES } from './guides-samples';
import { OUTCOMES_OPEN, OUTCOMES_RECORDS, OUTCOMES_VALUES } from './outcomes-samples';
import {
  PARTICIPATION_OPEN,
  PARTICIPATION_RECORDS,
  PARTICIPATION_VALUES,
} from './participation-samples';
import {
  PREMIUM_FLAGGED,
  PREMIUM_MANAGERS,
  PREMIUM_OPEN,
  PREMIUM_RECORDS,
  PREMIUM_VALUES,
} from './premium-samples';
import { PRIVACY_OPEN, PRIVACY_RECORDS, PRIVACY_VALUES } from './privacy-samples';
import { PROFILE_OPEN, PROFILE_RECORDS, PROFILE_VALUES } from './profile-samples';
import {
  ROSTER_FLAGGED,
  ROSTER_MANAGERS,
  ROSTER_OPEN,
  ROSTER_RECORDS,
  ROSTER_VALUES,
} from './roster-samples';
import { SHIFTS_MANAGERS, SHIFTS_OPEN, SHIFTS_RECORDS, SHIFTS_VALUES } from './shifts-samples';

export interface Scene {
  tenant: TestTenant;
  /** Who will make the call. Records that belong to someone are theirs. */
  caller: TestPerson;
}

type MakeRecord = (scene: Scene) => Promise<number>;

const activity: MakeRecord = async ({ tenant }) =>
  (await tenant.activity({ acceptance: 'review' })).id;

const filterValue: MakeRecord = ({ tenant }) =>
  tenant.transact(async ({ db }) => {
    const insert = (table, row) =>
      db
        .insertInto(table)
        .values({ position: 0, ...row })
        .returning('id')
        .executeTakeFirst();
    const filter = await insert('custom_filters', { title: 'Cuándo' });

    return (await insert('filter_values', { filter_id: filter.id, value: `Día ${filter.id}` })).id;
  });

const activityWithSeat: MakeRecord = async (scene) => {
  const id = await activity(scene);
  await scene.tenant.seat(scene.caller, { id });

  return id;
};

const application: MakeRecord = async (scene) =>
  scene.tenant.application(await scene.tenant.person(), { id: await activity(scene) });

const ownHours: MakeRecord = async (scene) =>
  scene.tenant.hours(scene.caller, { id: await activityWithSeat(scene) });

const pendingHours: MakeRecord = async ({ tenant }) =>
  ownHours({ tenant, caller: await tenant.person() });

const validatedHours: MakeRecord = async ({ tenant, caller }) => {
  const volunteer = await tenant.person();
  const id = await activityWithSeat({ tenant, caller: volunteer });

  return tenant.hours(volunteer, { id }, { validatedBy: caller });
};

/**
 * What an id field names. A key is a field, or the start of a path and a field; the longest that fits
 * wins. A field that names the person acted for needs no line.
 */
export const RECORDS: Record<string, MakeRecord> = {
  entity: async ({ tenant }) => tenant.id,
  'filter[entity_origin_id]': async ({ tenant }) => tenant.id,
  cause_id: ({ tenant }) => tenant.cause(),
  organization_id: ({ tenant }) => tenant.organization(),
  origin_id: ({ tenant }) => tenant.organization(),
  filter_value_ids: filterValue,
  activity_id: activity,
  'filter[activity_id]': activity,

  'activity/ id': activity,
  'activity/despostulate activity_id': activityWithSeat,
  'activityHours activity_id': activityWithSeat,
  'activityHours id': ownHours,

  'admin/activities id': activity,
  'admin/activities ids': activity,
  'admin/applications ids': application,
  'admin/hours id': validatedHours,
  'admin/hours ids': pendingHours,
  'admin/hours/void ids': validatedHours,

  ...ACCOUNT_RECORDS,
  ...PROFILE_RECORDS,
  ...CHAT_RECORDS,
  ...CERTIFICATES_RECORDS,
  ...CLASSROOM_RECORDS,
  ...GUIDES_RECORDS,
  ...PARTICIPATION_RECORDS,
  ...DETAILS_RECORDS,
  ...OUTCOMES_RECORDS,
  ...DISCOVERY_RECORDS,
  ...PRIVACY_RECORDS,
  ...ACCESS_RECORDS,
  ...SHIFTS_RECORDS,
  ...FAMILIES_RECORDS,
  ...CALENDARS_RECORDS,
  ...CHECKIN_RECORDS,
  ...ROSTER_RECORDS,
  ...AGREEMENTS_RECORDS,
  ...PREMIUM_RECORDS,
  ...COMMUNITY_RECORDS,
};

/** Values, keyed in the same way, for fields whose schema does not say enough. */
export const VALUES: Record<string, (scene: Scene) => unknown> = {
  hours: () => 1,
  activity_day: () => TODAY,
  status_postulation: () => ApplicationStatus.selected,
  image: () => pngOf(40, 40),

  ...ACCOUNT_VALUES,
  ...PROFILE_VALUES,
  ...CHAT_VALUES,
  ...CERTIFICATES_VALUES,
  ...CLASSROOM_VALUES,
  ...GUIDES_VALUES,
  ...PARTICIPATION_VALUES,
  ...DETAILS_VALUES,
  ...OUTCOMES_VALUES,
  ...DISCOVERY_VALUES,
  ...PRIVACY_VALUES,
  ...ACCESS_VALUES,
  ...SHIFTS_VALUES,
  ...FAMILIES_VALUES,
  ...CALENDARS_VALUES,
  ...CHECKIN_VALUES,
  ...ROSTER_VALUES,
  ...AGREEMENTS_VALUES,
  ...PREMIUM_VALUES,
  ...COMMUNITY_VALUES,
};

/** An admin may call everything else. */
export const callerRoleOf = ({ path }) => (/dependent/.test(path) ? 'user-articulator' : 'admin');

export const NEEDS_CAPTCHA = /^sendMailRegister$/;

/** Fields that hold an address to which the server makes requests. They keep their sample, a mock's. */
export const CALLED_BY_THE_SERVER = ['issuer'];

// Who may call what, stated apart from the permission table so that a slip there shows here.

export const OPEN_TO_VISITORS = [
  'GET entity/{entity}/interests',
  'POST errors',
  ...ACCOUNT_OPEN,
  ...PROFILE_OPEN,
  ...CERTIFICATES_OPEN,
  ...CLASSROOM_OPEN,
  ...GUIDES_OPEN,
  ...PARTICIPATION_OPEN,
  ...DETAILS_OPEN,
  ...OUTCOMES_OPEN,
  ...DISCOVERY_OPEN,
  ...PRIVACY_OPEN,
  ...ACCESS_OPEN,
  ...SHIFTS_OPEN,
  ...FAMILIES_OPEN,
  ...CALENDARS_OPEN,
  ...CHECKIN_OPEN,
  ...ROSTER_OPEN,
  ...AGREEMENTS_OPEN,
  ...PREMIUM_OPEN,
  ...COMMUNITY_OPEN,
];

/** Who reaches a path under `admin/` besides admins. The first line that fits decides; with none, nobody. */
export const MANAGERS: [RegExp, string[]][] = [
  ...AGREEMENTS_MANAGERS,
  ...COMMUNITY_MANAGERS,
  ...PREMIUM_MANAGERS,
  ...SHIFTS_MANAGERS,
  ...FAMILIES_MANAGERS,
  ...CALENDARS_MANAGERS,
  ...CHECKIN_MANAGERS,
  ...ROSTER_MANAGERS,
  // Writing to everyone is for the programme's own people.
  [/\/announce/, ['captain']],
  [/^admin\/reports\/rate$/, []],
  [
    /^admin\/(activities|applications|hours|overview|attendance|experiences|results|moderation|guides|certificates|reports)\b|^admin\/organizations$/,
    ['captain', 'initiative-manager'],
  ],
];

/** What a volunteer still reaches while they are being made to complete their profile. */
export const OPEN_TO_INCOMPLETE_PROFILES =
  /^(profile|customField|ods|changePass|language|places|privacy)\b|\/(profile|answers|companies)\b/;

/** The paths that exist only with a flag. */
export const FLAGGED_PATHS = {
  has_hours: /hours|loggable|^myImpact|^impact\/year$/i,
  employee_login: /^login(Employee|FamilyMember)$/,
  catalogTalents: /^(profile|admin\/people\/\{id\})\/skills/,
  interest_causes: /^profile\/interests$/,
  tour: /^checkUserTour$/,
  add_volunteers: /dependent/,
  ods_profile: /^ods$/,
  extra_questions: /\/answers\/\{section\}$/,
  ...ROSTER_FLAGGED,
  ...AGREEMENTS_FLAGGED,
  ...PREMIUM_FLAGGED,
  ...COMMUNITY_FLAGGED,
};
