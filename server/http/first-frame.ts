// What the page shows until its script has run. `first-frame.css` puts each picture where the real
// screen will have it, and a browser test fails when the two drift apart.

import type { PublicTenant } from '@contract/api/tenant';
import { backdropFor, HOME_MAP_HEIGHT } from '@contract/projection';

import { escapeHtml } from '../html';
import type { BuildIndex, FirstScreen } from './preload';

const image = (address: string, attributes: string) =>
  `<img src="${escapeHtml(address)}" alt="" ${attributes}>`;

const barOf = ({ logo_url, name }: PublicTenant) =>
  `<div class="first-bar">${image(logo_url, '')}<span>${escapeHtml(name)}</span></div>`;

function mapOf({ map }: PublicTenant, outline: string): string {
  const { size, position } = backdropFor(map);
  const style = `height:${HOME_MAP_HEIGHT}px;background:var(--sea) url(${outline}) ${position}/${size}px no-repeat`;

  return `<div class="first-map" style="${style}"></div>`;
}

export function firstFrameOf(
  { firstFiles }: BuildIndex,
  tenant: PublicTenant,
  screen: FirstScreen | undefined,
): string {
  if (!firstFiles || !screen)
    return `<div class="splash">${image(tenant.logo_url, 'width="56" height="56"')}</div>`;

  if (screen === 'signIn') {
    const picture = image(`/assets/${firstFiles.welcome}`, 'width="800" height="400"');

    return `<div aria-hidden="true" class="first-sign-in">${barOf(tenant)}<div class="first-welcome">${picture}</div><div class="first-block"></div></div>`;
  }

  const map = tenant.home_hero === 'map-top' ? mapOf(tenant, `/assets/${firstFiles.map}`) : '';

  return `<div aria-hidden="true" class="first-home">${barOf(tenant)}<div class="first-page"><div class="first-greeting"></div>${map}<div class="first-block"></div></div></div>`;
}
