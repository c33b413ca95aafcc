// `npm run build` builds the server and the browser's code. With `--entity ID` it also writes that
// tenant's static site, to be hosted with /api and /oauth proxied on the same origin.

import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';

import { WORKER_PATH } from '@contract/page';
import { reportFailure } from '@server/cli/process';
import { MANIFEST_PATH, manifestOf } from '@server/http/manifest';
import { readClientBuild, renderPage } from '@server/http/page';
import { readTenantFolder } from '@server/modules/tenant';
import { packagePath } from '@server/paths';

function writeStaticSite(entity: string, out = packagePath('dist', 'sites', entity)): void {
  const { tenant, logo, wording } = readTenantFolder(packagePath('tenants', entity));
  const { assetsDir, entryFiles, worker } = readClientBuild(packagePath('dist', 'client'));
  const page = { tenant: { ...tenant, wording, logo_url: `/${logo.file}` }, isStatic: true };

  rmSync(join(out, 'assets'), { recursive: true, force: true });
  mkdirSync(out, { recursive: true });
  cpSync(assetsDir, join(out, 'assets'), { recursive: true });
  writeFileSync(join(out, logo.file), logo.content);
  writeFileSync(join(out, WORKER_PATH), worker);
  writeFileSync(join(out, MANIFEST_PATH), JSON.stringify(manifestOf(page.tenant)));
  writeFileSync(join(out, 'index.html'), renderPage(page, { entryFiles }));

  console.log(`The site of ${tenant.name} is in ${out}`);
}

try {
  const { values } = parseArgs({
    options: { entity: { type: 'string' }, out: { type: 'string' } },
  });
  if (values.entity) writeStaticSite(values.entity, values.out);
} catch (error) {
  reportFailure(error);
}
