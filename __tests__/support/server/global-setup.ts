import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';

import { SNAPSHOT } from './snapshot';

/** A fresh embedded database takes seconds to make, so one is made here for all files to copy. */
export default function globalSetup() {
  if (process.env.TEST_DATABASE_URL || existsSync(SNAPSHOT)) return;

  // In a process of its own, because Jest does not apply its path aliases to this file.
  execFileSync(process.execPath, ['--import', 'tsx', join(__dirname, 'write-snapshot.ts')], {
    stdio: 'inherit',
  });
}
