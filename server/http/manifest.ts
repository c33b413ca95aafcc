import type { PublicTenant } from '@contract/api/tenant';
import { languageTag } from '@contract/locales';
import { ICON_SIZES } from '@contract/page';

export const MANIFEST_PATH = '/manifest.webmanifest';

/** The logo's own query goes along, so that a new logo gives new icons. */
export function iconUrl({ id, logo_url }: PublicTenant, size: (typeof ICON_SIZES)[number]): string {
  return `/api/entity/${id}/icon/${size}${new URL(logo_url, 'https://any.invalid').search}`;
}

/** What a phone needs to install the site as an app, under its tenant's name and icon. */
export function manifestOf(tenant: PublicTenant) {
  return {
    id: '/',
    name: tenant.title,
    short_name: tenant.name,
    lang: languageTag(tenant.language),
    start_url: '/',
    display: 'standalone',
    theme_color: tenant.brand_color,
    background_color: '#ffffff',
    icons: ICON_SIZES.map((size) => ({
      src: iconUrl(tenant, size),
      sizes: `${size}x${size}`,
      type: 'image/png',
      purpose: 'any maskable',
    })),
  };
}
