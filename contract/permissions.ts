import { type Flag, hasFlag } from './tenant';

export const ROLES = [
  'user',
  'user-articulator',
  'captain',
  'initiative-manager',
  'admin',
] as const;

export type Role = (typeof ROLES)[number];

/** `user-read-only` is never stored: it is how a `user` who holds premium reads on the wire. */
export const ROLE_NAMES = [...ROLES, 'user-read-only'] as const;

export type RoleName = (typeof ROLE_NAMES)[number];

/** How far a permission reaches: one's own records, those of activities one manages, or all. */
export type Scope = 'own' | 'managed' | 'tenant';

/** A role that is absent is denied. */
type Holders = Partial<Record<Role, Scope>>;

interface Grant {
  /** Without this flag nobody holds the permission. */
  flag?: Flag;
  /** With this flag visitors hold it too. */
  visitors?: Flag;
  roles: Holders;
  /** With this flag, these roles hold it instead. */
  variant?: { flag: Flag; roles: Holders };
}

const everyone = (scope: Scope): Record<Role, Scope> => ({
  user: scope,
  'user-articulator': scope,
  captain: scope,
  'initiative-manager': scope,
  admin: scope,
});

const managers = { captain: 'managed', 'initiative-manager': 'managed', admin: 'tenant' } as const;

const admins = { admin: 'tenant' } as const;

const representatives = { 'initiative-manager': 'managed', admin: 'tenant' } as const;

/** Who may do what. Menus, routes and endpoints all read this table. */
const GRANTS = {
  'activities.browse': { visitors: 'without_login', roles: everyone('tenant') },
  'applications.submit': { roles: everyone('own') },
  'applications.read': { roles: { ...everyone('own'), admin: 'tenant' } },
  'applications.addDependents': { flag: 'add_volunteers', roles: { 'user-articulator': 'own' } },
  'surveys.answer': { roles: everyone('own') },
  'family.manage': { roles: everyone('own') },
  'calendar.read': { roles: everyone('own') },
  'passes.read': { roles: everyone('own') },
  // Anyone can be made the lead of a shift, and then holds this for that shift alone.
  'shifts.lead': { roles: { ...everyone('own'), ...managers } },
  'classroom.attend': { roles: everyone('own') },
  'certificates.read': { roles: { ...everyone('own'), admin: 'tenant' } },
  'chat.use': { roles: everyone('own') },
  'discover.read': { roles: everyone('own') },
  'tours.take': { flag: 'tour', roles: everyone('own') },
  'notifications.read': { roles: everyone('own') },
  'hours.log': { flag: 'has_hours', roles: everyone('own') },
  'hours.read': { flag: 'has_hours', roles: { ...everyone('own'), admin: 'tenant' } },
  'agreements.read': { roles: { ...everyone('own'), ...representatives } },
  'contracts.download': {
    flag: 'download_contract',
    roles: { ...everyone('own'), ...representatives },
  },

  'community.read': { flag: 'community', visitors: 'without_login', roles: everyone('tenant') },
  'community.post': {
    flag: 'community',
    roles: { ...everyone('own'), admin: 'tenant' },
    variant: {
      flag: 'banking',
      roles: { captain: 'own', 'initiative-manager': 'own', admin: 'tenant' },
    },
  },
  'community.comment': {
    flag: 'community',
    roles: everyone('own'),
    variant: { flag: 'banking', roles: {} },
  },
  'community.report': { flag: 'community', roles: everyone('own') },
  'talents.browse': {
    visitors: 'public_talents',
    roles: { captain: 'tenant' },
    variant: { flag: 'catalogTalents', roles: everyone('tenant') },
  },
  // Teammates are linked from an activity, also where the catalogue is closed.
  'talents.look': { visitors: 'public_talents', roles: everyone('tenant') },
  'talents.react': {
    roles: { captain: 'own' },
    variant: { flag: 'catalogTalents', roles: everyone('own') },
  },
  'impact.read': { flag: 'impact', visitors: 'without_login', roles: everyone('tenant') },
  'plan.hold': { flag: 'premium', roles: everyone('own') },

  'profile.read': { roles: { ...everyone('own'), admin: 'tenant' } },
  'profile.edit': { roles: everyone('own') },
  'profile.skills': { flag: 'catalogTalents', roles: everyone('own') },
  'profile.interests': { flag: 'interest_causes', roles: everyone('own') },
  'profile.goals': { flag: 'ods_profile', roles: everyone('own') },
  'twoStep.use': { roles: everyone('own') },
  'directory.read': { roles: everyone('tenant') },
  'privacy.exercise': { roles: everyone('own') },

  'backoffice.enter': { roles: managers },
  'activities.manage': { roles: managers },
  'activities.publish': { roles: { captain: 'managed', admin: 'tenant' } },
  'proposals.review': { roles: admins },
  'activities.announce': { roles: { captain: 'managed', admin: 'tenant' } },
  'applications.review': { roles: managers },
  'hours.review': { flag: 'has_hours', roles: managers },
  'attendance.take': { roles: managers },
  'surveys.review': { roles: managers },
  'guides.manage': { roles: managers },
  'certificates.issue': { roles: managers },
  'chat.moderate': { roles: managers },
  'reports.read': { roles: managers },
  'reports.configure': { roles: admins },
  'community.moderate': { roles: { captain: 'tenant', admin: 'tenant' } },
  'community.manage': { flag: 'community', roles: admins },
  'impact.manage': { flag: 'impact', roles: admins },
  'plans.manage': { flag: 'premium', roles: admins },
  'agreements.manage': { roles: representatives },
  'contracts.review': { roles: admins },
  'organizations.represent': { roles: representatives },
  'organizations.belong': { roles: { 'initiative-manager': 'own' } },
  'content.manage': { roles: admins },
  'organizations.manage': { roles: admins },
  'catalogs.manage': { roles: admins },
  'skills.score': { flag: 'catalogTalents', roles: admins },
  'people.manage': { roles: admins },
  'roster.manage': { roles: admins },
  'hours.import': { flag: 'has_hours', roles: admins },
  'mail.manage': { roles: admins },
  'privacy.manage': { roles: admins },
  'audit.read': { roles: admins },
  'tenant.manage': { roles: admins },
  'access.manage': { roles: admins },
} satisfies Record<string, Grant>;

export type Permission = keyof typeof GRANTS;

/** These stay open to someone who is being made to complete their profile. */
export const isAboutProfile = (permission: Permission) =>
  permission.startsWith('profile.') || permission === 'privacy.exercise';

interface Flagged {
  flags: readonly Flag[];
}

export function isSwitchedOn(tenant: Flagged, permission: Permission): boolean {
  const { flag }: Grant = GRANTS[permission];

  return flag === undefined || hasFlag(tenant, flag);
}

/** How far a permission reaches for a role (null for a visitor), or null where it is denied. */
export function scopeOf(
  tenant: Flagged,
  role: RoleName | null,
  permission: Permission,
): Scope | null {
  const { visitors, roles, variant }: Grant = GRANTS[permission];

  if (!isSwitchedOn(tenant, permission)) return null;
  if (role === null) return visitors && hasFlag(tenant, visitors) ? 'tenant' : null;

  const holders = variant && hasFlag(tenant, variant.flag) ? variant.roles : roles;

  return holders[role === 'user-read-only' ? 'user' : role] ?? null;
}

export function can(tenant: Flagged, role: RoleName | null, permission: Permission): boolean {
  return scopeOf(tenant, role, permission) !== null;
}
