import type { Country } from '@contract/tenant';
import type { Tenant } from '@contract/tenant-settings';

import { escapeHtml } from '../../html';
import type { TenantFolder } from '../tenant';

export const FIRST_COLOR = '#1d5fa8';

/** An uploaded logo is always a PNG, so this type tells that there is none yet. */
export const FIRST_LOGO_TYPE = 'image/svg+xml';

const CAPITALS = {
  MX: { zone: 'America/Mexico_City', latitude: 19.4326, longitude: -99.1332 },
  AR: { zone: 'America/Argentina/Buenos_Aires', latitude: -34.6037, longitude: -58.3816 },
} satisfies Record<Country, object>;

export interface Founding {
  entity: number;
  name: string;
  country: Country;
  url: string;
  admin: string;
  timeZone?: string;
}

function monogram(name: string): Buffer {
  const initial = /[\p{L}\p{N}]/u.exec(name)?.[0].toUpperCase() ?? '';

  return Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">
<rect width="64" height="64" rx="16" fill="${FIRST_COLOR}"/>
<text x="32" y="45" text-anchor="middle" font-family="sans-serif" font-size="36" font-weight="700" fill="#fff">${escapeHtml(initial)}</text>
</svg>`);
}

/** A tenant as it is born: the core of the programme, and nothing open to visitors. */
export function firstFolder({ entity, name, country, url, timeZone }: Founding): TenantFolder {
  const { zone, ...centre } = CAPITALS[country];

  const tenant: Tenant = {
    id: entity,
    name,
    title: name,
    country,
    language: `es-${country}`,
    time_zone: timeZone ?? zone,
    brand_color: FIRST_COLOR,
    public_url: new URL(url).origin,
    admin_url: '/admin',
    home_hero: 'map-bottom',
    map: { ...centre, tiles: null },
    min_approved_score: 70,
    flags: ['has_hours', 'certificate_column', 'translation', 'state_select'],
  };

  return {
    tenant,
    logo: { file: 'logo.svg', type: FIRST_LOGO_TYPE, content: monogram(name) },
    wording: [],
  };
}
