import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import { languageTag } from '@contract/locales';
import { PAGE_DATA_ID, type PageData, WORKER_PATH } from '@contract/page';
import { brandProperties } from '@contract/theme';

import { escapeHtml } from '../html';
import { firstFrameOf } from './first-frame';
import { iconUrl, MANIFEST_PATH } from './manifest';
import { type Arrival, type BuildIndex, likelyScreen, preloadsFor, preloadTagFor } from './preload';

/** A build of the browser's code: its folder, and what is in it. */
export interface ClientBuild extends BuildIndex {
  /** Absent in development, where webpack serves the files. */
  assetsDir?: string;
  /** The service worker's script. There is none in development. */
  worker?: string;
}

export function readClientBuild(folder: string): Required<ClientBuild> {
  return {
    assetsDir: join(folder, 'assets'),
    ...JSON.parse(readFileSync(join(folder, 'assets', 'entry.json'), 'utf8')),
    worker: readFileSync(join(folder, WORKER_PATH), 'utf8'),
  };
}

const tagFor = (file: string) =>
  file.endsWith('.css')
    ? `<link rel="stylesheet" href="/assets/${file}">`
    : `<script defer src="/assets/${file}"></script>`;

/** The one page of the application, already wearing its tenant. */
export function renderPage(data: PageData, build: BuildIndex, arrival?: Arrival): string {
  const { tenant } = data;
  const preloads = arrival ? preloadsFor(build, tenant, arrival) : [];
  const frame = firstFrameOf(build, tenant, arrival && likelyScreen(tenant, arrival));

  const theme = Object.entries(brandProperties(tenant.brand_color))
    .map(([property, color]) => `${property}:${color}`)
    .join(';');

  // A `<` inside the JSON could otherwise close its element.
  const json = JSON.stringify(data).replaceAll('<', '\\u003c');

  return `<!doctype html>
<html lang="${languageTag(tenant.language)}" style="${theme}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta name="theme-color" content="${tenant.brand_color}">
<title>${escapeHtml(tenant.title)}</title>
<link rel="icon" href="${escapeHtml(tenant.logo_url)}">
<link rel="apple-touch-icon" href="${escapeHtml(iconUrl(tenant, 192))}">
<link rel="manifest" href="${MANIFEST_PATH}">
<script type="application/json" id="${PAGE_DATA_ID}">${json}</script>
${[...build.entryFiles.map(tagFor), ...preloads.map(preloadTagFor)].join('\n')}
</head>
<body><div id="root">${frame}</div></body>
</html>
`;
}
