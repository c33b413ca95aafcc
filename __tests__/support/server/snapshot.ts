import { createHash } from 'node:crypto';

import { dependencies } from '../../../package.json';
import { MIGRATIONS } from '../../../server/db/migrations';
import { packagePath } from '../../../server/paths';

const version = createHash('sha256')
  .update(JSON.stringify([dependencies['@electric-sql/pglite'], MIGRATIONS]))
  .digest('hex')
  .slice(0, 16);

/** A migrated, empty embedded database. Its name changes with the migrations, so it is never stale. */
export const SNAPSHOT = packagePath('node_modules', '.cache', 'tequio-snapshot', `${version}.tar`);
