import { type Locale, matchLocale } from '@contract/locales';
import { hasFlag, offeredLocales } from '@contract/tenant';
import type { Tenant } from '@contract/tenant-settings';
import type { Namespace } from '@i18n/namespaces';

/** What the build says of itself. Each file is named from `/assets/`. */
export interface BuildIndex {
  /** The files that the page starts with. */
  entryFiles: string[];
  /** Those that its first screens go on to need. Absent in development. */
  firstFiles?: { wording: string; signIn: string[]; site: string[]; welcome: string; map: string };
}

/** A browser test fails when these fall out of step with what the screens load. */
const WORDING = {
  always: ['common', 'errors'],
  signIn: ['session'],
  home: ['activities', 'applications', 'discovery', 'sdgs', 'surveys', 'tours'],
} satisfies Record<string, Namespace[]>;

export interface Arrival {
  path: string;
  /** It sent a session's cookie, live or not. */
  hasCookie: boolean;
  acceptLanguage: string;
}

function likelyLocale(tenant: Tenant, acceptLanguage: string): Locale {
  const offered = offeredLocales(tenant);
  const matches = acceptLanguage.split(',').map((wish) => matchLocale(wish.trim(), offered));

  return matches.find(Boolean) ?? tenant.language;
}

export type FirstScreen = 'signIn' | 'home';

/** The screen that a visit will most likely open on, where it is one of the two that most do. */
export function likelyScreen(
  tenant: Tenant,
  { path, hasCookie }: Arrival,
): FirstScreen | undefined {
  if (path !== '/') return undefined;

  return hasCookie || hasFlag(tenant, 'without_login') ? 'home' : 'signIn';
}

/**
 * The files that a visit will most likely ask for. Left to itself, the browser would learn of them in
 * four round trips, one after another. A wrong guess costs some bytes, and nothing else.
 */
export function preloadsFor(
  { firstFiles }: BuildIndex,
  tenant: Tenant,
  arrival: Arrival,
): string[] {
  if (!firstFiles) return [];

  const { wording, signIn, site, welcome, map } = firstFiles;
  const locale = likelyLocale(tenant, arrival.acceptLanguage);
  const worded = (...namespaces: Namespace[]) =>
    [...WORDING.always, ...namespaces].map((namespace) => `${wording}/${locale}/${namespace}.json`);

  const screen = likelyScreen(tenant, arrival);

  if (!screen) return worded();
  if (screen === 'signIn') return [...signIn, welcome, ...worded(...WORDING.signIn)];

  const picture =
    tenant.home_hero === 'map-top' ? [map] : tenant.home_hero === 'banner-top' ? [] : [welcome];

  return [...site, ...picture, ...worded(...WORDING.home)];
}

const KINDS: Record<string, string> = {
  js: 'as="script"',
  css: 'as="style"',
  svg: 'as="image"',
  json: 'as="fetch" crossorigin',
};

export const preloadTagFor = (file: string) =>
  `<link rel="preload" href="/assets/${file}" ${KINDS[file.slice(file.lastIndexOf('.') + 1)]}>`;
