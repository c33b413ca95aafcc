import type { PublicTenant } from './api/tenant';

/** The id of the element whose JSON lets the first paint be branded without a call. */
export const PAGE_DATA_ID = 'page-data';

export const WORKER_PATH = '/worker.js';

/** Addresses that are never a page. */
export const SERVER_PATHS = /^\/(api|oauth|metrics|healthz|livez)([/?]|$)/;

/** The sides, in pixels, of the icons of the installed app. */
export const ICON_SIZES = [192, 512] as const;

export const DEMO_ROLES = [
  'volunteer',
  'admin',
  'captain',
  'manager',
  'articulator',
  'premium',
  'newcomer',
] as const;

export interface DemoAids {
  password: string;
  accounts: { role: (typeof DEMO_ROLES)[number]; email: string; number: string | null }[];
  tenants: { id: number; name: string; host: string }[];
}

export interface PageData {
  tenant: PublicTenant;
  /** A static build's settings date from the build, so it asks for the live ones. */
  isStatic: boolean;
  demo?: DemoAids;
}
