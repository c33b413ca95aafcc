import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

import type { FullConfig } from '@playwright/test';

import { findChromium } from '../../../scripts/chromium';
import { pidFileOf, portOf } from './demo';

const COMMAND = join(__dirname, '../../../bin/tequio.js');

function spawnDemo(port: number, dataDir: string) {
  const settings = {
    PORT: String(port),
    HOST: '127.0.0.1',
    DATA_DIR: dataDir,
    LOG_LEVEL: 'error',
    // Far from every tenant's, so that no journey passes by the server's own clock.
    TZ: 'Pacific/Kiritimati',
  };

  const child = spawn(process.execPath, [COMMAND, 'demo'], {
    stdio: ['ignore', 'pipe', 'inherit'],
    // Nothing is inherited, or the tests could reach a real database, bucket or mail server.
    env: settings,
  });

  async function waitUntilUp() {
    for await (const line of createInterface(child.stdout)) {
      // From here on it prints only its errors, which explain a failed test.
      if (line.includes('is running at'))
        return void setImmediate(() => child.stdout.pipe(process.stderr));
    }

    throw new Error(`The demo did not start on port ${port}. E2E_PORT chooses another.`);
  }

  return { child, exited: once(child, 'exit'), isUp: waitUntilUp() };
}

/** Starts the built demo on a temporary folder, and again whenever a test kills it. */
function startDemo(port: number, pidFile: string) {
  const dataDir = mkdtempSync(join(tmpdir(), 'tequio-e2e-'));
  let demo;

  function run() {
    demo = spawnDemo(port, dataDir);
    writeFileSync(pidFile, String(demo.child.pid));
    void demo.exited.then(([, signal]) => signal === 'SIGKILL' && run());
  }

  async function stop() {
    demo.child.kill();
    await demo.exited;
    for (const path of [dataDir, pidFile]) rmSync(path, { recursive: true, force: true });
  }

  run();

  return { isUp: demo.isUp, stop };
}

/** Starts a demo for each worker, and returns what stops and removes them. */
export default async function startDemos({ workers }: FullConfig) {
  if (!existsSync(findChromium() ?? '')) {
    throw new Error('Install Chromium, or set CHROMIUM to the path of its executable.');
  }

  if (process.env.E2E_ATTACH) {
    if (workers > 1) throw new Error('E2E_ATTACH gives one demo, so use one worker.');

    return;
  }

  // Workers inherit it.
  process.env.E2E_RUN = randomUUID();

  const demos = Array.from({ length: workers }, (_, worker) =>
    startDemo(portOf(worker), pidFileOf(portOf(worker))),
  );
  const stopAll = () => Promise.all(demos.map(({ stop }) => stop()));

  try {
    await Promise.all(demos.map(({ isUp }) => isUp));
  } catch (error) {
    await stopAll();
    throw error;
  }

  return stopAll;
}
