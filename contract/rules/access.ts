export const RECOVERY_CODE_COUNT = 10;

/** What an API key can be allowed to do. */
export const KEY_SCOPES = [
  'people_read',
  'roster_import',
  'activities_read',
  'activities_write',
  'hours_read',
  'reports_read',
] as const;

export type KeyScope = (typeof KEY_SCOPES)[number];

export const KEY_LIFETIMES_DAYS = [30, 90, 365] as const;

export const MAX_LIVE_KEYS = 20;

/** Tells a key from an access token, and lets a scanner of leaked secrets find one. */
export const KEY_PREFIX = 'tequio_';
