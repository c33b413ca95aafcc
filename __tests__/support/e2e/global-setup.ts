import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

import { findChromium } from './chromium';
import { PORT } from './demo';

const COMMAND = join(__dirname, '../../../bin/tequio.js');

/** Starts the built demo on a temporary folder, and returns what stops and removes it. */
export default async function startDemo() {
  if (!existsSync(findChromium() ?? '')) {
    throw new Error('Install Chromium, or set CHROMIUM to the path of its executable.');
  }

  if (process.env.E2E_ATTACH) return;

  const dataDir = mkdtempSync(join(tmpdir(), 'tequio-e2e-'));

  const demo = spawn(process.execPath, [COMMAND, 'demo'], {
    stdio: ['ignore', 'pipe', 'inherit'],
    env: {
      ...process.env,
      PORT: String(PORT),
      HOST: '127.0.0.1',
      DATA_DIR: dataDir,
      DATABASE_URL: '',
      SMTP_URL: '',
      LOG_LEVEL: 'error',
    },
  });

  const exited = once(demo, 'exit');

  async function stop() {
    demo.kill();
    await exited;
    rmSync(dataDir, { recursive: true, force: true });
  }

  for await (const line of createInterface(demo.stdout)) {
    if (!line.includes('is running at')) continue;

    // From here on it prints only its errors, which explain a failed test.
    setImmediate(() => demo.stdout.pipe(process.stderr));

    return stop;
  }

  await stop();
  throw new Error('The demo did not start. E2E_PORT chooses another port.');
}
